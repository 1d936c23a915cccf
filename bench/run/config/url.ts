/** What is wrong with a base URL, if anything. It never quotes the URL, which may hold a secret. */
export function baseUrlProblem(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    return 'must be a full http or https URL, such as http://localhost:8080/v1.';
  }
  if (url.username || url.password || url.search || url.hash) {
    return 'must not hold credentials, a query or a fragment, since it is stored with the run. Put the key in an environment variable.';
  }
  return undefined;
}

/** One spelling for each address, whether or not it was pasted with the route on the end. */
export function normaliseBaseUrl(text: string): string {
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/(\/chat\/completions)?\/*$/, '');
}
