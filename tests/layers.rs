//! The folders of `src/` are layers. Each uses only those below it, and no two modules use each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::UseTree;
use syn::visit::{self, Visit};

const LAYERS: [&str; 5] = ["platform", "state", "parts", "screens", "shell"];

type Module = Vec<String>;

/// Gathers the paths in a file, outside its tests.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add_tree(&mut self, mut path: Module, tree: &UseTree) {
        let name = match tree {
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add_tree(path.clone(), it));
            }
            UseTree::Path(step) => {
                return self.add_tree([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Name(name) => Some(&name.ident),
            UseTree::Rename(rename) => Some(&rename.ident),
            UseTree::Glob(_) => None,
        };
        path.extend(name.map(ToString::to_string));
        self.0.push(path);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's body, such as a view, is not parsed, so its full paths are found in its text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        self.0.extend(words.map(|word| word.split("::").map(String::from).collect()));
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

/// The app's own paths that `source` names, each from the crate's root.
fn imports(module: &[String], source: &str) -> Vec<Module> {
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(source).unwrap());
    let from_root = |path: Module| match path.iter().take_while(|step| *step == "super").count() {
        0 => (path.first()? == "crate").then(|| path[1..].to_vec()),
        ups => Some([&module[..module.len().checked_sub(ups)?], &path[ups..]].concat()),
    };
    paths.0.into_iter().filter_map(from_root).collect()
}

fn read_modules(folder: &Path, parent: &[String], modules: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else {
            modules.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

fn faults(modules: &BTreeMap<Module, String>) -> BTreeSet<String> {
    let height = |module: &Module| {
        LAYERS.iter().position(|layer| module.first().is_some_and(|it| it == layer))
    };
    let (mut faults, mut uses) = (BTreeSet::new(), BTreeSet::new());
    for (from, source) in modules.iter().filter(|(module, _)| height(module).is_some()) {
        for to in imports(from, source) {
            // The two siblings that hold them.
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            let (Some(user), Some(used)) = (from.get(..=shared), to.get(..=shared)) else {
                continue;
            };
            if height(&to) > height(from) || shared == 1 && from[0] == "screens" {
                faults.insert(format!("{} uses {}", from.join("/"), used.join("/")));
            }
            uses.insert((user.join("/"), used.join("/")));
        }
    }
    let mutual = uses
        .iter()
        .filter(|(user, used)| user < used && uses.contains(&(used.clone(), user.clone())));
    faults.extend(mutual.map(|(user, used)| format!("{user} and {used} use each other")));
    faults
}

#[test]
fn no_import_goes_up_or_between_screens_or_both_ways() {
    let mut modules = BTreeMap::new();
    read_modules(Path::new("src"), &[], &mut modules);
    let outside: Vec<_> = modules
        .keys()
        .filter(|it| !LAYERS.contains(&it[0].as_str()))
        .map(|it| it.join("/"))
        .collect();
    assert_eq!(outside, ["lib", "main"]);
    assert_eq!(faults(&modules), BTreeSet::new());
}

#[test]
fn each_kind_of_fault_is_found() {
    let files = [
        ("platform/sound", "use crate::{platform, state::preferences};"),
        ("screens/play/menu", "fn f() { view! { {crate::screens::games::row()} } }"),
        ("state/route", "use super::preferences;"),
        ("state/preferences", "fn f() { crate::state::route::go() }"),
    ];
    let modules =
        files.map(|(name, source)| (name.split('/').map(String::from).collect(), source.into()));
    let found = faults(&modules.into());
    let expected = [
        "platform/sound uses state",
        "screens/play/menu uses screens/games",
        "state/preferences and state/route use each other",
    ];
    assert!(expected.iter().all(|fault| found.contains(*fault)), "{found:?}");
}
