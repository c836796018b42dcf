import { stemmer } from 'stemmer';

// Forms that no suffix rule reaches, each followed by its plain form.
const irregular = ` ate:eat became:become began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build
 came:come caught:catch children:child chose:choose chosen:choose drawn:draw drew:draw driven:drive drove:drive eaten:eat
 fallen:fall fed:feed feet:foot fell:fall felt:feel flew:fly flown:fly forgot:forget forgotten:forget found:find froze:freeze
 frozen:freeze gave:give given:give goes:go gone:go got:get gotten:get grew:grow grown:grow heard:hear held:hold hid:hide
 hidden:hide hung:hang indices:index kept:keep knew:know known:know led:lead lost:lose made:make meant:mean men:man met:meet
 overridden:override overwritten:overwrite overwrote:overwrite paid:pay people:person ran:run rebuilt:rebuild resent:resend
 rewritten:rewrite rewrote:rewrite rode:ride said:say sang:sing saw:see seen:see sent:send shot:shoot shown:show slept:sleep
 sold:sell spent:spend spoke:speak spoken:speak stole:steal stolen:steal stood:stand swam:swim taken:take taught:teach
 thought:think threw:throw thrown:throw told:tell took:take understood:understand went:go woke:wake women:woman won:win
 wore:wear written:write wrote:write `;

/** What the forms of a lower-case English word have in common. */
export function stem(word: string): string {
  if (word.length < 3 || word.length > 40) return word;
  const at = irregular.indexOf(` ${word}:`);
  const start = at + word.length + 2;
  return stemmer(at < 0 ? word : irregular.slice(start, irregular.indexOf(' ', start)).trimEnd());
}
