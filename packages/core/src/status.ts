// The words by which a roster says who is coming.

export const STATUS_HEADER = /status|rsvp|attend(?!ee|ant)|approv|confirm|^(are you )?coming\??$/i;
/** A column in which yes means that someone is not coming. */
export const ABSENCE_HEADER = /cancel|declin|delet|deactiv|refund|withdr|no.?show|^is.?bot$/i;
export const IS_COMING =
  /^(y|yes|true|1|approved|accepted|confirmed|going|attending|registered|active|member|paid|completed?|checked.?in|enrolled|admin|(primary )?owner)$/i;
/** These show a status under any header, as a plain no does not. */
export const IS_ABSENT =
  /^(declined|cancell?ed|rejected|refunded|withdrawn|dropped|deactivated|inactive|deleted|bot|wait.?list(ed)?|regrets)$/i;
export const IS_NOT_COMING = new RegExp(`^(n|no|false|0|not .*)$|${IS_ABSENT.source}`, 'i');
