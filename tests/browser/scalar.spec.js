import { expect, test } from "./site.js";
import { exchangeMoves } from "./table.js";

for (const build of ["simd", "scalar"]) {
  test(`the page plays with the ${build} engine where that is the best the browser has`, async ({ page, context }) => {
    const fetched = [];
    context.on("request", (request) => fetched.push(...(request.url().match(/engine-\w+\.wasm/) ?? [])));
    if (build === "scalar") {
      await page.route("**/engine-worker.js*", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `WebAssembly.validate = () => false;\n${await response.text()}` });
      });
    }
    await page.goto("./#/play?level=6");
    await exchangeMoves(page, "C");
    expect(fetched).toEqual([`engine-${build}.wasm`]);
  });
}
