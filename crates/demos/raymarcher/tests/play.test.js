// Level Set in a real browser: its shaders against its CPU, and real keys, mouse and fingers.

import assert from "node:assert/strict";
import { PHONE, button, drag, holdDisplay, openDemo, pageTest, runDisplay, status, touch } from "../../../../tests/support.js";

const TINY = { viewport: { width: 320, height: 300 } };
const stats = async (page) => (await status(page)).stats;

/** Keeps each shader's source and each uniform's last value. While `sabotage` is set, shaders fail. */
const watchGpu = (page) =>
  page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const [{ shaderSource, getUniformLocation, uniform4fv, uniform2fv }, names] = [gl, new Map()];
    const seen = (window.gpu = { sources: [], uniforms: {}, sabotage: false });
    gl.shaderSource = function (shader, text) {
      seen.sources.push(text);
      shaderSource.call(this, shader, seen.sabotage ? `${text}nonsense` : text);
    };
    gl.getUniformLocation = function (program, name) {
      const location = getUniformLocation.call(this, program, name);
      return (names.set(location, name.replace("[0]", "")), location);
    };
    for (const set of [uniform4fv, uniform2fv]) {
      gl[set.name] = function (location, values) {
        seen.uniforms[names.get(location)] = [...values];
        set.call(this, location, values);
      };
    }
  });

/** Shows a set-up at full resolution, and returns its pixels. With none, it shows the same again. */
const picture = (page, setup, ticks = 0) =>
  page.evaluate(
    async ({ setup, ticks }) => {
      window.demo.pause();
      if (setup) window.demo.restart({ seed: 1, ...setup, params: { detail: 1, ...setup.params } });
      window.demo.step(ticks);
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector("canvas");
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return [...copy.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, at) => at % 4 === 1)];
    },
    { setup, ticks },
  );

const apart = (a, b) => a.filter((green, at) => Math.abs(green - b[at]) > 32).length / a.length;

pageTest("the field that the GPU runs gives the distances that the CPU does, far from the origin", TINY, async (page) => {
  await watchGpu(page);
  await holdDisplay(page);
  await openDemo(page, "raymarcher");
  const errors = await page.evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    const errors = {};
    for (const scene of ["arcades", "uplands", "sponges", "orchard", "studio"]) {
      window.demo.pause();
      window.demo.restart({ scene, seed: 5, params: { far: 2 } });
      // By then the tour has added its lump, so one shader serves all of these.
      window.demo.step(70);
      const samples = Array.from({ length: 20 }, () => {
        window.demo.step(14);
        window.display.run(60, 1 / 60);
        const { stats } = window.demo.status();
        const points = ["", "bird_", "seen_"].map((of) => ["x", "y", "z", "clearance"].map((name) => stats[of + name]));
        return { points, tile: [stats.tile_x, stats.tile_y], knobs: window.gpu.uniforms.knobs };
      });
      // The demo's own shader, cut off after the field and made to write its distance as bytes.
      const source = window.gpu.sources.findLast((text) => text.includes("float things("));
      const program = gl.createProgram();
      for (const [kind, text] of [
        [gl.VERTEX_SHADER, "#version 300 es\nvoid main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 1.0; }"],
        [gl.FRAGMENT_SHADER, `${source.slice(0, source.indexOf("uniform vec3 eye"))} uniform vec3 place; out vec4 bytes;
          void main() { bytes = vec4(uvec4(floatBitsToUint(field(place, 1e9))) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }`],
      ]) {
        const shader = gl.createShader(kind);
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      gl.useProgram(program);
      const gaps = samples.flatMap(({ points, tile, knobs }) =>
        points.map(([x, y, z, expected]) => {
          const bytes = new Uint8Array(4);
          gl.uniform2f(gl.getUniformLocation(program, "tile"), ...tile);
          if (knobs) gl.uniform4fv(gl.getUniformLocation(program, "knobs"), knobs);
          gl.uniform3f(gl.getUniformLocation(program, "place"), x, y, z);
          gl.drawArrays(gl.POINTS, 0, 1);
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
          return Math.abs(new Float32Array(bytes.buffer)[0] - expected);
        }),
      );
      errors[scene] = Math.max(...gaps);
    }
    return errors;
  });
  for (const [scene, metres] of Object.entries(errors)) assert.ok(metres < 0.005, `${scene}: ${metres}`);
});

pageTest("the fast picture matches the plain one, only a fixed origin breaks far out, and a bad shader keeps the last", TINY, async (page) => {
  await watchGpu(page);
  await openDemo(page, "raymarcher", "v=1&bot=0");
  const far = await picture(page, { params: { far: 2 } });
  assert.ok(apart(far, await picture(page, { params: { far: 2, tracer: 1 } })) < 0.05);
  assert.ok(apart(far, await picture(page, { params: { far: 2, origin: 1 } })) > 0.3);
  const near = await picture(page, {});
  assert.ok(apart(near, await picture(page, { params: { origin: 1 } })) < 0.05);

  const good = await picture(page, {});
  await page.evaluate(() => (window.gpu.sabotage = true));
  assert.equal(apart(good, await picture(page, { scene: "orchard" })), 0);
  assert.match(await page.getByRole("status").textContent(), /could not compile a shader.*ERROR/s);

  await page.evaluate(async () => {
    window.gpu.sabotage = false;
    window.demo.restart({ scene: "arcades" });
    const canvas = document.querySelector("canvas");
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    for (const [event, act] of [["webglcontextlost", "loseContext"], ["webglcontextrestored", "restoreContext"]]) {
      await new Promise((resolve) => (canvas.addEventListener(event, () => setTimeout(resolve)), context[act]()));
    }
  });
  assert.equal(apart(good, await picture(page)), 0);
});

pageTest("a rasterised hoop is hidden behind marched clay, and hides it in front", { viewport: { width: 660, height: 400 } }, async (page) => {
  await openDemo(page, "raymarcher", "v=1&scene=studio&detail=1&made=1.ball-add-5-500-500-200-150-0-100-0-0-0");
  const bare = await picture(page);
  await button(page, "Next shape").click();
  const ringed = await picture(page);
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  // Down the middle of the ball, the hoop passes once in front, below the handle, and once behind.
  const [column, middle] = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const changed = (from, to) => bare.some((green, at) => at % 660 === column && at > from * 660 && at < to * 660 && ringed[at] > green + 40);
  assert.deepEqual([changed(middle - 40, middle - 14), changed(middle + 14, middle + 40)], [false, true]);
});

pageTest("the mouse sculpts without recompiling, undoes, and keeps and shares the result", {}, async (page) => {
  await watchGpu(page);
  await holdDisplay(page);
  await openDemo(page, "raymarcher", "v=1&scene=studio&bot=0");
  const settle = () => runDisplay(page, 60, 0.1);
  const made = async () => (await settle(), new URLSearchParams((await page.evaluate(() => window.demo.link())).split("#")[1]).get("made"));
  const compiled = () => page.evaluate(() => window.gpu.sources.filter((text) => text.includes("float things(")).length);
  await settle();
  const [{ x, y, width, height }, before] = [await page.locator("#clear").boundingBox(), await compiled()];
  await page.mouse.move(x + width / 2, y + height / 2 + 30);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 60, y + height / 2, { steps: 3 });
  await page.mouse.up();
  const dragged = await made();
  assert.match(dragged, /^1\.ball-add-4-6\d\d-/);
  await page.getByRole("slider", { name: "Size" }).press("Home");
  await settle();
  await page.getByRole("slider", { name: "Size" }).press("ArrowRight");
  assert.match(await made(), /^1\.ball-add-4-\d+-\d+-\d+-6-/);
  assert.equal(await compiled(), before);
  await button(page, "Undo").dispatchEvent("click");
  assert.equal(await made(), dragged);

  await button(page, "Box").dispatchEvent("click");
  await settle();
  await button(page, "Carve").dispatchEvent("click");
  const carved = await made();
  assert.match(carved, /\.box-carve-[\d-]+$/);
  assert.ok((await compiled()) > before);
  assert.match(await page.locator(".workbench pre").textContent(), /knobs\[29\]/);
  await page.evaluate(() => window.demo.open("v=1&scene=studio&made=1.ball-add-9"));
  assert.match(await page.getByRole("status").textContent(), /shape 1 of the sculpture is damaged/);
  assert.equal(await made(), carved);

  for (const scene of ["Orchard", "Studio"]) await page.getByRole("combobox", { name: "Scene" }).selectOption({ label: scene }, { force: true });
  assert.equal(await made(), carved);
});

pageTest("keys fly, a finger looks round and a tap calls the birds", PHONE, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "raymarcher", "v=1&seed=1&bot=0");
  const start = await stats(page);
  await touch(page, drag([300, 400], [-200, 0]), "touchEnd", 150);
  await page.keyboard.down("KeyW");
  await runDisplay(page, 60, 0.5);
  await page.keyboard.up("KeyW");
  const flown = await stats(page);
  assert.ok(flown.x > start.x + 1 && flown.y > start.y + 0.5);
  await touch(page, [[195, 600]]);
  await runDisplay(page, 60, 0.1);
  assert.ok((await stats(page)).called_to >= 0);
});
