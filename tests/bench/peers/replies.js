// What a peer answers with. The harness passes a real `moved` of the real server's mean size.

const moved = JSON.parse(process.argv[2]);

const REPLIES = {
  hello: { type: 'welcome', protocol: 1, runId: null },
  play: { type: 'started', runId: moved.runId, clockMs: 0, state: moved.state },
  move: moved,
};

/** The prepared reply to a parsed request, yet to be serialised. */
export function replyTo(type, request) {
  const reply = REPLIES[type];
  reply.id = request.id;
  return reply;
}

export function announce(server) {
  console.log(`listening on http://127.0.0.1:${server.address().port}`);
}
