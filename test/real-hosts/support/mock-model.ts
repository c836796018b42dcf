import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export type ServerEvent = { type: string; [key: string]: unknown };

/** A model on loopback. `answer` turns a request into server-sent events; any other request gets a 404. */
export async function startMockModel(
  endpoint: string,
  answer: (body) => ServerEvent[] | Promise<ServerEvent[]>,
) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.method !== 'POST' || !request.url.split('?')[0].endsWith(endpoint))
      return response.writeHead(404).end();
    const events = await answer(JSON.parse(body));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(
      events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
