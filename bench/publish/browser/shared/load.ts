import { useEffect, useState } from 'preact/hooks';

const loads = new Map<string, Promise<unknown>>();

/** Loads, once, a file that `dataScript` wrote. The same build wrote it, so its shape is not checked. */
export function loadData<T>(path: string): Promise<T> {
  const load =
    loads.get(path) ??
    new Promise<string>((resolve, reject) => {
      const script: HTMLScriptElement & { json?: string } = document.createElement('script');
      const settle = (): void => {
        script.remove();
        if (script.json !== undefined) {
          resolve(script.json);
          return;
        }
        loads.delete(path);
        reject(new Error(`${path} is missing or damaged.`));
      };
      script.addEventListener('load', settle);
      script.addEventListener('error', settle);
      script.src = path;
      document.head.append(script);
    }).then((json) => JSON.parse(json));
  loads.set(path, load);
  return load as Promise<T>;
}

/** Neither, while it loads. */
export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
}

/** Runs `load` again whenever `key` changes, and never returns what an earlier key loaded. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error: error instanceof Error ? error.message : String(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded.key === key ? loaded : {};
}
