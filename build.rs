//! Compiles `i18n/LANGUAGE/*.toml` into typed messages, and fails if the languages disagree.
//!
//! A message without parameters becomes a variant of `Text`. One with parameters becomes a struct
//! with a field for each. `{Name}` is the parameter `name` with a capital first letter. A message
//! with the forms `one` and `other` chooses between them by its parameter `count`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::{env, fs, path::Path};

/// In the order of `Language`.
const LANGUAGES: [&str; 3] = ["da", "sv", "en"];
/// All that the sudoku page needs at start. The words in other files are fetched a moment later.
const FIRST_FILES: [&str; 3] = ["app", "sudoku", "tools"];
/// Needed only to pre-render pages, so the browser is spared them. They take no parameters.
const SITE_FILES: [&str; 2] = ["site", "lessons"];
const NATIVE_ONLY: &str = "#[cfg(not(target_arch = \"wasm32\"))]";

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each message's forms: one, or singular and plural.
type Catalogue = BTreeMap<(Audience, String), Vec<String>>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Audience {
    First,
    Later,
    Site,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=i18n");
    let catalogues = LANGUAGES.iter().map(|language| load(language)).collect::<Result<Vec<_>>>()?;
    for (language, catalogue) in LANGUAGES.iter().zip(&catalogues) {
        compare(language, catalogue, &catalogues[2])?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("messages.rs"), message_types(&catalogues[2])?)?;
    fs::write(Path::new(&out).join("tables.rs"), tables(&catalogues))?;
    Ok(())
}

fn load(language: &str) -> Result<Catalogue> {
    let mut catalogue = Catalogue::new();
    for entry in fs::read_dir(format!("i18n/{language}"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let Some(file) = name.strip_suffix(".toml") else { continue };
        let audience = match file {
            _ if FIRST_FILES.contains(&file) => Audience::First,
            _ if SITE_FILES.contains(&file) => Audience::Site,
            _ => Audience::Later,
        };
        let path = format!("i18n/{language}/{name}");
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        for (key, value) in
            text.parse::<toml::Table>().map_err(|error| format!("{path}: {error}"))?
        {
            let forms = match value.as_table() {
                Some(plural) => vec![plural.get("one"), plural.get("other")],
                None => vec![Some(&value)],
            };
            let forms: Option<Vec<_>> =
                forms.into_iter().map(|form| Some(form?.as_str()?.to_owned())).collect();
            let forms =
                forms.ok_or(format!("{path}: `{key}` must be text, or have `one` and `other`"))?;
            if catalogue.insert((audience, key.clone()), forms).is_some() {
                return Err(format!("{path}: another file has `{key}` too").into());
            }
        }
    }
    Ok(catalogue)
}

fn compare(language: &str, catalogue: &Catalogue, english: &Catalogue) -> Result<()> {
    let shape = |forms: Option<&Vec<String>>| {
        forms.map(|forms| forms.iter().map(|form| parameters(form)).collect::<Vec<_>>())
    };
    for key in english.keys().chain(catalogue.keys()) {
        let (expected, found) = (shape(english.get(key)), shape(catalogue.get(key)));
        if expected != found {
            return Err(format!(
                "`{}` has parameters {found:?} in {language}, but {expected:?} in en",
                key.1
            )
            .into());
        }
    }
    Ok(())
}

fn parameters(template: &str) -> BTreeSet<String> {
    template
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0.to_lowercase()))
        .collect()
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

fn message_types(catalogue: &Catalogue) -> Result<String> {
    let (mut variants, mut structs) = (String::new(), String::new());
    let mut next_id = 0;
    for ((audience, key), forms) in catalogue {
        let (id, name) = (next_id, key.split('_').map(capitalised).collect::<String>());
        next_id += forms.len();
        let names = parameters(&forms.concat());
        if *audience == Audience::Site {
            variants += NATIVE_ONLY;
        }
        if names.is_empty() {
            writeln!(variants, "{name} = {id},")?;
            continue;
        }
        let kind = |field: &str| if field == "count" { "usize" } else { "dyn std::fmt::Display" };
        let fields: Vec<_> =
            names.iter().map(|field| format!("pub {field}: &'a {}", kind(field))).collect();
        let values: Vec<_> = names.iter().map(|field| format!("self.{field}")).collect();
        let form = match forms.len() {
            2 => format!("if *self.count == 1 {{ {id} }} else {{ {} }}", id + 1),
            _ => id.to_string(),
        };
        writeln!(structs, "pub struct {name}<'a> {{ {} }}", fields.join(", "))?;
        writeln!(
            structs,
            "impl {name}<'_> {{ pub fn say(&self, language: super::Language) -> String {{ \
             super::fill(language, {form}, &[{}]) }} }}",
            values.join(", ")
        )?;
    }
    Ok(format!(
        "/// A message without parameters.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Text {{ {variants} }}\n\
         /// The messages with parameters. [`say!`] fills them in.\n\
         pub mod message {{ {structs} }}\n"
    ))
}

fn tables(catalogues: &[Catalogue]) -> String {
    let table = |catalogue: &Catalogue| {
        let templates = catalogue.values().flat_map(|forms| {
            forms.iter().map(|form| number_parameters(form, &parameters(&forms.concat())))
        });
        templates.collect::<Vec<_>>().join("\u{2}")
    };
    let tables: Vec<String> = catalogues.iter().map(table).collect();
    let count = |wanted| -> usize {
        let messages = catalogues[2].iter().filter(|((audience, _), _)| *audience == wanted);
        messages.map(|(_, forms)| forms.len()).sum()
    };
    let (first, later) = (count(Audience::First), count(Audience::Later));
    format!(
        "const FIRST: usize = {first};\nconst LATER: usize = {later};\n\
         {NATIVE_ONLY} static TABLES: [&str; 3] = {tables:?};\n"
    )
}

/// Writes each parameter as U+0001 and a letter for its place: lower case as it is, upper case to
/// capitalise it.
fn number_parameters(template: &str, names: &BTreeSet<String>) -> String {
    names.iter().zip('a'..).fold(template.to_owned(), |text, (name, letter)| {
        text.replace(&format!("{{{name}}}"), &format!("\u{1}{letter}")).replace(
            &format!("{{{}}}", capitalised(name)),
            &format!("\u{1}{}", letter.to_ascii_uppercase()),
        )
    })
}
