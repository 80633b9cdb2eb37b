// A club, from its making on.

export async function runClub(ada, { server }) {
  await ada.open(`${server.url}/#/clubs`);
  await ada.inspect('clubs', 'You are in no club yet');
  await ada.click('input', '');
  await ada.type('4', '2', 'Enter');
  await ada.press('New season');
  await ada.inspect('season-form', 'First day');
  await ada.press('Create');
  await ada.inspect('season', 'Day 1 of');
  await ada.press('Members');
  await ada.inspect('members', 'Share the link');
  await ada.press('Settings');
  await ada.inspect('club-settings', 'Standings for your own site');
}
