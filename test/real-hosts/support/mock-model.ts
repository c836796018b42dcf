import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export type ServerEvent = { type: string; [key: string]: unknown };

export type Reply = ServerEvent[] | { error: string };

/** A model on loopback. `answer` turns a request into server-sent events; any other request gets a 404. */
export async function startMockModel(endpoint: string, answer: (body) => Reply) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.method !== 'POST' || !request.url.split('?')[0].endsWith(endpoint))
      return response.writeHead(404).end();
    const events = answer(JSON.parse(body));
    if ('error' in events) {
      const error = { type: 'invalid_request_error', message: events.error };
      return response
        .writeHead(400, { 'content-type': 'application/json' })
        .end(JSON.stringify({ type: 'error', error }));
    }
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
