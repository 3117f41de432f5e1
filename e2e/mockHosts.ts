/** Answers in the browser whatever the page sends to another host, and lists it. Nothing leaves the machine. */
export async function mockHosts(page, reply) {
  const sent: URL[] = [];
  await page.context().route(/^https:/, async (route) => {
    sent.push(new URL(route.request().url()));
    const answer = await reply(sent.at(-1), sent.length);
    if (!answer) return route.abort();
    const headers = { "Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "*", ...answer.headers };
    await route.fulfill({ ...answer, headers });
  });
  return sent;
}
