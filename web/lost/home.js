// The 404 page of a site that does not know its address: finds the home page by climbing the path.

const folders = location.pathname.split("/").slice(0, -1).slice(0, 12);
for (; folders.length > 1; folders.pop()) {
  const home = `${location.origin}${folders.join("/")}/`;
  if ((await fetch(`${home}demos.json`, { method: "HEAD" })).ok) {
    document.querySelector("a")?.setAttribute("href", home);
    break;
  }
}
