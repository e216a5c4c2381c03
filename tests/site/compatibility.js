// Finds what the oldest browsers lack, by MDN's compatibility data.

import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";
import { OLDEST } from "../../scripts/site/bundle.js";

export const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = { chrome_android: OLDEST.chrome, firefox: OLDEST.firefox, safari_ios: OLDEST.safari };

/** Whether all three have a feature. `prefixes` are those under which it is written too. */
export function isSupported(feature, prefixes = []) {
  return Object.entries(BROWSERS).every(([browser, oldest]) => {
    const isBy = (version) => parseFloat(String(version).replace("≤", "")) <= oldest;
    const counts = (it) => !it.flags && !it.alternative_name && (!it.prefix || prefixes.includes(it.prefix));
    return [feature.__compat.support[browser]].flat().some((it) => counts(it) && isBy(it.version_added) && !isBy(it.version_removed));
  });
}

const isLacking = (feature, prefixes) => Boolean(feature?.__compat) && !isSupported(feature, prefixes);

/** Every feature at or below `node` that is called `name`. */
function featuresNamed(name, node) {
  const children = Object.entries(node).filter(([key]) => key !== "__compat");
  return children.flatMap(([key, child]) => [...(key === name && child.__compat ? [child] : []), ...featuresNamed(name, child)]);
}

const { properties, selectors, types, "at-rules": atRules } = DATA.css;

function unitFeature(unit) {
  if (/^cq/.test(unit)) return types.length.container_query_length_units;
  const viewport = { d: "dynamic", l: "large", s: "small" }[unit.match(/^([dls])v/)?.[1]];
  return types.length[viewport ? `viewport_percentage_units_${viewport}` : unit];
}

/** The lacking parts of one declaration. */
function declarationFaults({ property, value }, siblings) {
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) => siblings.some((it) => it.property === prefix + property));
  // Whoever writes a prefix means it for one browser.
  if (/^-\w/.test(property)) return [];
  if (isLacking(properties[property], prefixes)) return [property];
  const faults = [];
  walk(value, (node) => {
    if (node.type === "Dimension" && isLacking(unitFeature(node.unit))) faults.push(node.unit);
    if (node.type === "Identifier" && isLacking(properties[property]?.[node.name], prefixes)) faults.push(`${property}: ${node.name}`);
    const meanings = node.type === "Function" ? featuresNamed(node.name, types) : [];
    if (meanings.length > 0 && meanings.every((it) => isLacking(it))) faults.push(`${node.name}()`);
  });
  return faults;
}

/** Each lacking feature of a stylesheet and where it is, unless it is under @supports or follows a fallback. */
export function styleFaults(css) {
  const faults = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const add = (feature) => faults.push({ feature, place: generate(this.rule?.prelude ?? this.atrule?.prelude ?? node).slice(0, 80) });
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Atrule" && isLacking(atRules[node.name])) {
      add(`@${node.name}`);
      return walk.skip;
    }
    if (node.type === "Feature" && isLacking(atRules.media[node.name])) add(`@media (${node.name})`);
    if (/^Pseudo/.test(node.type) && !node.name.startsWith("-") && isLacking(selectors[node.name])) add(`:${node.name}`);
    if (node.type === "Nth" && node.selector) add(":nth-child(of)");
    if (node.type !== "Declaration") return;
    const siblings = this.block.children.toArray();
    const isFallback = (it) => it.property === node.property && declarationFaults(it, siblings).length === 0;
    // A browser cannot tell that a value with a variable is invalid until its fallback has already lost.
    const canFallBack = !/--/.test(generate(node)) && siblings.slice(0, siblings.indexOf(node)).some(isFallback);
    if (!canFallBack) declarationFaults(node, siblings).forEach(add);
  });
  return faults;
}

/** The calls in a script that can only be to a lacking method of the language, or to a lacking static one of the browser's, with no `typeof` to guard them. */
export function scriptFaults(script) {
  const { builtins } = DATA.javascript;
  const calls = new Map(Array.from(script.matchAll(/(\w*)\.(\w{4,})\(/g), ([call, owner, name]) => [call, { owner, name }]));
  const meanings = (owners, name) => Object.values(owners).flatMap((owner) => (owner[name]?.__compat ? [owner[name]] : []));
  const isAskedAbout = (name) => new RegExp(`typeof [^ =]*\\.${name}\\b`).test(script);
  const isFault = ({ owner, name }) => {
    const known = builtins[owner]?.[name] ?? DATA.api[owner]?.[`${name}_static`];
    if (known) return isLacking(known);
    const own = meanings(builtins, name);
    return own.length > 0 && [...own, ...meanings(DATA.api, name)].every((it) => isLacking(it));
  };
  return [...calls].filter(([, call]) => isFault(call) && !isAskedAbout(call.name)).map(([call]) => call);
}
