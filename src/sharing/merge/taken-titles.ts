import { numberedTopic } from '../../history/heading.js';
import { Title } from './blocks.js';

/** The headings that a merged history has so far. */
export class TakenTitles {
  private readonly names = new Set<string>();
  /** By stamp. A name is worked out only once a claim could collide with it. */
  private readonly unread = new Map<string, Title[]>();
  private readonly nextCopy = new Map<string, number>();

  keep(title: Title): void {
    const sameStamp = this.unread.get(title.stamp);
    if (sameStamp) sameStamp.push(title);
    else this.unread.set(title.stamp, [title]);
  }

  /** The title, with ` (2)` or the next free number if another record has it. */
  claim(title: Title): Title {
    const { heading, name, stamp } = title;
    for (const kept of this.unread.get(stamp) ?? []) this.names.add(kept.name);
    this.unread.delete(stamp);

    let free = title;
    while (this.names.has(free.name)) {
      const copy = this.nextCopy.get(name) ?? 2;
      this.nextCopy.set(name, copy + 1);
      free = new Title({ ...heading, topic: numberedTopic(heading.topic, copy).trimStart() });
    }
    this.names.add(free.name);
    return free;
  }
}
