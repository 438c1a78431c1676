// What a comment is, going by its visible text, which has no blanks around it.

const COMMAND = /^\/slipway(?![\p{L}\p{N}_/-]|\.\w)[:,]?/iu;
/** A path such as /api/users is no command. */
const SLASH_COMMAND = /^\/[a-z][\w-]*(?:\s|$)/i;

const PRAISE = [
  ...['lgtm', 'sgtm', 'ack', 'ok', 'okay', 'approved', 'ship it', '\\+1', 'done', 'agreed', 'got it', 'makes sense'],
  '(?:looks|sounds) (?:good|great|fine)(?: to me| now)?',
  '(?:many )?(?:thanks|thank you|thx|ty|cheers)(?: a lot| so much| very much)?(?: for (?:this|that|the fix|fixing))?',
  '(?:very )?(?:nice|great|good|cool|perfect|awesome|excellent)(?: work| job| catch| one)?',
];
const ONLY_PRAISE = new RegExp(`^(?:(?:${PRAISE.join('|')}) )*$`);
const MAX_PRAISE_LENGTH = 200;

/** What follows `/slipway`, or null if the comment does not begin with that word. */
export function commandIn(text: string): string | null {
  return COMMAND.test(text) ? text.replace(COMMAND, '').trim() : null;
}

/** False for a command, whoever it is for, and for a mere acknowledgement. */
export function asksForSomething(text: string): boolean {
  return commandIn(text) === null && !SLASH_COMMAND.test(text) && !isAcknowledgement(text);
}

function isAcknowledgement(text: string): boolean {
  if (text.length > MAX_PRAISE_LENGTH || /[?`]/.test(text)) return false;
  const withoutNames = text.toLowerCase().replace(/:[\w+-]+:|@[\w.-]+/g, ' ');
  const words = withoutNames.match(/\+1\b|[\p{L}\p{N}]+/gu) ?? [];
  return ONLY_PRAISE.test(words.map((word) => `${word} `).join(''));
}

export function isNamedLikeBot(name: string): boolean {
  return /(?:\[bot\]|[-_]bot)$/i.test(name);
}
