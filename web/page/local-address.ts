/** A file's address has no host at all, and that matches too. */
const LOCAL_HOST =
  /^(localhost|(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cde].*)\]|[^.:]*|.*\.(localhost|local|internal|lan))$/;

/** Whether this page's address is one that other people cannot open. */
export const IS_LOCAL = LOCAL_HOST.test(location.hostname);
