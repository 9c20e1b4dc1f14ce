// A worker that says whether WebGL is rendered in software. Asking can take long, so the page does not.

const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
const names = gl?.getExtension("WEBGL_debug_renderer_info");
postMessage(/SwiftShader|llvmpipe|Software|Basic Render/i.test(names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : ""));
