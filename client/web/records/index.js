// The screens about games already played.


/** @param {import('../app.js').App} app */
export function addRecordScreens(app) {
  app.router.refresh();
}
