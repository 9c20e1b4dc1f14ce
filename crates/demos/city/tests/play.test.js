// Saltlight, handled with real key, pointer and touch events, and its shaders on a real context.

import assert from "node:assert/strict";
import { PHONE, button, drag, frames, holdDisplay, openDemo, pageTest, runDisplay, status, touch } from "../../../../tests/support.js";

const SMALL = { viewport: { width: 400, height: 260 } };

const made = (page) => page.evaluate(() => new URLSearchParams(window.demo.link().split("#")[1]).get("made"));

async function points(page) {
  await runDisplay(page, 60, 0.05);
  return (await status(page)).stats.points;
}

/** Runs in the page: notes the program that draws the sea. */
function watchTheSea() {
  const attach = WebGL2RenderingContext.prototype.attachShader;
  WebGL2RenderingContext.prototype.attachShader = function (program, shader) {
    const vertex = this.getShaderSource(shader);
    if (vertex.includes("world = carry(")) window.sea ??= { gl: this, program, vertex };
    attach.call(this, program, shader);
  };
}

/** Runs in the page: puts one corner through the sea's own vertex shader, with the uniforms that it last drew with. */
function carryOnTheGpu({ restX, restY, exposure }) {
  const { gl: theirs, program: drawn, vertex } = window.sea;
  const gl = (window.spare ??= new OffscreenCanvas(1, 1).getContext("webgl2"));
  const program = gl.createProgram();
  for (const [type, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, "#version 300 es\nvoid main() {}"]]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, ["world"], gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  gl.useProgram(program);
  const given = (name) => theirs.getUniform(drawn, theirs.getUniformLocation(drawn, name));
  gl.uniform1f(gl.getUniformLocation(program, "swing"), given("swing"));
  for (const name of [0, 1, 2, 3, 4].map((n) => `waves[${n}]`)) gl.uniform4fv(gl.getUniformLocation(program, name), given(name));
  gl.vertexAttrib3f(gl.getAttribLocation(program, "point"), restX, restY, 0);
  gl.vertexAttrib4f(gl.getAttribLocation(program, "joint"), exposure, 0, 0, 0);

  const world = new Float32Array(3);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, world, gl.STREAM_READ);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArrays(gl.POINTS, 0, 1);
  gl.endTransformFeedback();
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, world);
  return [...world];
}

pageTest("the sea's shader puts the water where the CPU floats a boat", SMALL, async (page) => {
  await holdDisplay(page);
  await page.addInitScript(watchTheSea);
  await openDemo(page, "city", "v=1&scene=ocean");
  let farthest = 0;
  for (const params of [{}, { swell: 250, chop: 100 }, { wavelength: 80, waves: 2 }, { wavelength: 24, chop: 0 }]) {
    for (const ticks of [137, 9001]) {
      await page.evaluate(([params, ticks]) => (window.demo.restart({ params }), window.demo.step(ticks)), [params, ticks]);
      await runDisplay(page, 60, 1 / 60);
      const { stats } = await status(page);
      const [x, y, z] = await page.evaluate(carryOnTheGpu, stats);
      const gap = Math.hypot(x - stats.bowX, y - stats.bowY, z - stats.bowZ);
      assert.ok(gap < 0.01, `they are ${gap} m apart with ${JSON.stringify(params)}`);
      farthest = Math.max(farthest, Math.hypot(x - stats.restX, y - stats.restY, z));
    }
  }
  assert.ok(farthest > 1, "the waves moved the water");
});

/** Runs in the page: presses a layer's switch, if one is named, and returns the next picture. */
async function pictureAfter(name) {
  [...document.querySelectorAll(".layer")].find((layer) => layer.firstChild.textContent === name)?.click();
  window.demo.pause();
  await new Promise(requestAnimationFrame);
  const copy = new OffscreenCanvas(96, 96).getContext("2d");
  copy.drawImage(document.querySelector("canvas"), 0, 0, 96, 96);
  return copy.getImageData(0, 0, 96, 96).data.join();
}

pageTest("every shader compiles, and every term of the X-ray changes the picture", SMALL, async (page) => {
  await openDemo(page, "city", "v=1&seed=4&xray=1");
  await page.evaluate(pictureAfter, "Steps");
  for (const [scene, terms] of Object.entries({
    rooms: ["Glass", "Blinds", "Lights", "Furniture", "Walls"],
    ocean: ["Foam", "Glints", "Reflection", "Depth"],
    toon: ["Outlines", "Rim", "Shadows", "Bands"],
    fireworks: ["Bloom", "Shock waves", "Flash", "Trails"],
  })) {
    await page.evaluate((scene) => (window.demo.restart({ scene }), window.demo.step(225)), scene);
    await frames(page, 2);
    let before = await page.evaluate(pictureAfter);
    assert.ok(before === (await page.evaluate(pictureAfter)), "a paused picture is still");
    for (const term of terms) {
      const after = await page.evaluate(pictureAfter, term);
      assert.ok(after !== before, `${term} shows`);
      before = after;
    }
  }
  assert.equal(await page.locator(".notice").count(), 0);
});

/** Runs in the page: makes the city's own shaders fail to compile. */
function spoilTheShaders() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    shaderSource.call(this, shader, text.includes("sunward") ? `${text}nonsense` : text);
  };
}

pageTest("the mouse and keys edit the road, which a reload and a link keep even if a shader fails", {}, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "city", "v=1&scene=spline");
  await page.mouse.click(330, 300);
  assert.equal(await points(page), 9);
  const added = await made(page);
  await page.mouse.down();
  await page.mouse.move(250, 280, { steps: 3 });
  await page.mouse.up();
  assert.equal(await points(page), 9);
  assert.notEqual(await made(page), added);
  await page.keyboard.press("Delete");
  assert.equal(await points(page), 8);
  await page.keyboard.press("z");
  await page.keyboard.press("z");
  assert.equal(await made(page), added);
  await button(page, "Rail").click();
  await points(page);
  const [link, railway] = [await page.evaluate(() => window.demo.link()), await made(page)];
  assert.match(railway, /^1\.rail\.loop\./);

  await page.goto("about:blank");
  await page.addInitScript(spoilTheShaders);
  await openDemo(page, "city", "v=1&scene=spline");
  assert.equal(await points(page), 8);
  assert.match(await page.getByRole("status").textContent(), /could not compile a shader.*ERROR/s);
  await button(page, "Continue").click();
  assert.equal(await made(page), railway);
  await page.evaluate(() => (localStorage.clear(), window.demo.restart({ seed: 1 })));
  await page.goto(link);
  await page.waitForFunction(() => window.demo.status().stats.points === 9, null, { polling: 20 });
  assert.equal(await made(page), railway);
});

pageTest("on a phone, a drag only turns the city and a tap fires a rocket", PHONE, async (page) => {
  await holdDisplay(page);
  await openDemo(page, "city", "v=1&scene=toon");
  const rockets = async () => (await runDisplay(page, 60, 0.05), (await status(page)).stats.rockets);
  await touch(page, drag([100, 300], [120, 20]), "touchEnd", 150);
  assert.deepEqual([await rockets(), (await status(page)).autopilot], [0, false]);
  await touch(page, [[200, 250]]);
  assert.equal(await rockets(), 1);
  await button(page, "Spline").tap();
  await button(page, "Add").tap();
  assert.equal(await points(page), 9);
});
