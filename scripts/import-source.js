import { build } from 'esbuild';

/** Imports a file that is, or that imports, TypeScript. */
export async function importSource(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: 'esm',
    write: false,
    define: { CHECK_HANDLES: 'false' },
    // Without a name, stack traces show the whole URL.
    footer: { js: `//# sourceURL=bundle-of-${path}` },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
