// A node:test reporter that writes "PASSED FAILED" for tests/run.sh. It counts tests, not the suites around
// them, and counts as failed whatever did not really run: a skipped or to-do test, an empty suite or file.

export default async function* tally(events) {
  let passed = 0;
  let failed = 0;
  let previousNesting = 0;
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    // A parent is reported straight after its last child.
    const isParent = data.nesting < previousNesting;
    previousNesting = data.nesting;
    const isEmpty = !isParent && (data.details.type === 'suite' || data.name.endsWith('.test.js'));
    if (type === 'test:fail') {
      if (data.details.error?.failureType !== 'subtestsFailed') failed++;
    } else if (data.skip || data.todo || isEmpty) {
      console.error(`Did not run, so counts as failed: ${data.name}`);
      failed++;
    } else if (!isParent) {
      passed++;
    }
  }
  yield `${passed} ${failed}\n`;
}
