import { portablePaths } from '../archive/portable-paths.js';
import { maskSecrets } from '../archive/secrets/find-secrets.js';
import { privateIn } from '../maintenance/plan/private-data.js';
import { withoutControls } from '../text/one-line.js';

/** Keeps a label at the end of one text from claiming the start of the next. */
const divider = '\n。\n';

/** Texts of a transcript with their secrets and conversation links masked, and their paths made short. One scan does them all. */
export async function fitToShow(root: string, texts: string[]): Promise<string[]> {
  const portable = portablePaths(root);
  const plain = texts.map((text) => withoutControls(text.replaceAll('\r\n', '\n')).toWellFormed());
  const secrets = await privateIn(plain.join(divider));
  let offset = 0;
  return plain.map((text) => {
    const start = offset;
    offset += text.length + divider.length;
    const own = secrets
      .filter((secret) => secret.start < start + text.length && secret.end > start)
      .map((secret) => ({
        ...secret,
        start: Math.max(0, secret.start - start),
        end: secret.end - start,
      }));
    return portable(maskSecrets(text, own));
  });
}
