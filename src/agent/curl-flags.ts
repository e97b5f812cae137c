/** The short flags of curl that take a value, with the long names of those that are read. */
const SHORT_WITH_VALUE = /[AbcCdDeEFHKmoPQrtTuUwxXyYz]/;
const LONG_NAMES: Record<string, string> = { b: 'cookie', d: 'data', F: 'form', H: 'header', u: 'user', X: 'request' };

const LONG_WITH_VALUE = new Set(
  `aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout connect-to cookie cookie-jar data data-ascii
  data-binary data-raw data-urlencode dump-header form form-string header interface json key key-type limit-rate
  max-redirs max-time noproxy oauth2-bearer output pass proxy proxy-header proxy-user referer request resolve retry
  retry-delay retry-max-time socks5 socks5-hostname stderr trace trace-ascii unix-socket url user user-agent write-out`.split(
    /\s+/,
  ),
);

/** The flags that have a value, in order and by their long names. A word that is no flag is an `address`. */
export function curlFlags(given: string[]): [name: string, value: string][] {
  const words = [...given];
  const flags: [string, string][] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word.startsWith('--')) {
      const [name = '', attached] = word.slice(2).split(/=(.*)/s);
      if (LONG_WITH_VALUE.has(name)) flags.push([name, attached ?? words.shift() ?? '']);
    } else if (word.startsWith('-')) {
      // Short flags run together, as in -sSX POST or -sXPOST. The first that takes a value ends the run.
      const at = word.search(SHORT_WITH_VALUE);
      const letter = word.charAt(at);
      if (at > 0) flags.push([LONG_NAMES[letter] ?? letter, word.slice(at + 1) || (words.shift() ?? '')]);
    } else {
      flags.push(['address', word]);
    }
  }
  return flags;
}
