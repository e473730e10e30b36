/** Whether this page's address is one that other people cannot open. A file's has no host at all. */
const LOCAL_HOST =
  /^(localhost|(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cde].*)\]|[^.:]*|.*\.(localhost|local|internal|lan))$/;

export const IS_LOCAL = LOCAL_HOST.test(location.hostname);
