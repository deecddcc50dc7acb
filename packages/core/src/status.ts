// The words by which a roster says who is coming.

export const STATUS_HEADER = /status|rsvp|attend(?!ee|ant)|approv|confirm|coming/i;
/** A column in which yes means that someone is not coming. */
export const ABSENCE_HEADER = /cancel|declin|delet|deactiv|refund|withdr|no.?show|^is.?bot$/i;
export const IS_COMING =
  /^(y|yes|true|1|approved|accepted|confirmed|going|attending|registered|active|member|paid|completed?|checked.?in|enrolled|admin|(primary )?owner)$/i;
export const IS_NOT_COMING =
  /^(n|no|false|0|not .*|declined|cancell?ed|rejected|refunded|withdrawn|dropped|deactivated|inactive|deleted|bot|wait.?list(ed)?|regrets)$/i;
