// Pi and Codex pass a provider's error on as text alone, and each provider has its own words.
import { anyOf } from '@slipway/contracts';

export const STATUS = /(?:^|\bstatus:? |\berror:? \(?|"code": ?|\)\. |: (?=\d{3}: ))([45]\d\d)\b/i;

export const RATE_LIMIT = anyOf(
  [/rate.?limit|too many requests|usage.limit|hit your .{0,20}limit/, /resource.?exhausted|throttl|rate increased too/],
  'i',
);

export const NO_CREDIT = anyOf(
  [
    /insufficient.(quota|credits|balance)|credit balance|credits are depleted/,
    /exceeded your current quota|quota exceeded/,
  ],
  'i',
);

/** Vertex's rate limit, which reads like a lack of credit and names no reset. */
export const QUOTA_PER_MINUTE = /quota exceeded.{0,200}per.minute/i;

/** Gemini's answer for a model that the account's tier does not include. It names a reset that changes nothing. */
export const NO_QUOTA = /quota exceeded.{0,200}\blimit: 0\b/i;

export const SPENDING_CAP = anyOf(
  [
    // Gemini, OpenAI and Claude Code; then Anthropic, OpenRouter and Groq.
    /spend(ing)?.(cap|limit)|billing.hard.limit/,
    /specified (workspace )?API usage limits|key limit exceeded|blocked_api_access/,
    // LiteLLM and other gateways.
    /budget.?(has been |limit )?exceeded|exceeded.?budget|(crossed|out of) budget/,
    /monthly usage limit|reached your monthly|individual_usage_limit/,
  ],
  'i',
);

/** One request needs more than the account may send at a time, though the model could take it. */
export const TOO_LARGE = /request too large.{0,250}tokens per|required for long context/i;

export const OVERFLOW = anyOf(
  [
    /(prompt|input) (is )?too long|context.(window|length|size)|maximum (prompt|allowed input) length/,
    /input token count|request.too.large|reduce the length of the messages|model token limit/,
  ],
  'i',
);

export const KEY_REFUSED = anyOf(
  [
    /unauthorized|authentication|(invalid|incorrect|no|missing).(x-)?api.key|api.key.(is )?(not valid|invalid)/,
    /not logged in|(log|sign) ?in again/,
    // The credentials for AWS or Google Cloud have expired, or are missing.
    /ExpiredToken|security token included in the request is (expired|invalid)/,
    /could not load (the default )?credentials|invalid_grant/,
  ],
  'i',
);

export const UNKNOWN_MODEL =
  /model.{0,100}(not.found|does not exist|not supported)|(unknown|invalid|not a valid) model/i;

/** A gateway blames the provider behind it. That may pass even if it comes with a status such as 400. */
export const UPSTREAM_FAULT = anyOf(
  [
    /provider.?returned.?(an.?)?error|"type"\s*:\s*"api_error"/,
    /(forward|retrying) upstream|upstream.{0,30}(error|fail)/,
  ],
  'i',
);

/**
 * Faults that pass, where no status says otherwise. Pi's own retries are off, so this must cover all that Pi would
 * retry; a test holds it to Pi's list.
 */
export const OUTAGE = anyOf(
  [
    // The provider is busy or broken.
    /overloaded|high demand|at capacity|\bbusy|server_busy|admission ceiling|unavailable/,
    /(server|internal).?error|\bapi_error|\b5(0[0234]|2[0459])\b/,
    // The request did not get through.
    /connect|network|fetch failed|socket|timed? ?out|terminated|other side closed|reset before headers/,
    /getaddrinfo|ENOTFOUND|EAI_AGAIN|ECONN|\bEPIPE|failed, reason:|did not get a response/,
    // The answer broke off.
    /stream (ended|closed|failed|was interrupted|has been cancel)|ended without|cut short/,
    /before (completing|it was complete)|failure while generating|empty response/,
    /(finish_reason|stopped with): error|malformed_(response|function_call)/,
    // The provider asks for another try of the same request.
    /retry (delay|your request)|try (your request )?again(?! with)|repeat the request/,
  ],
  'i',
);
