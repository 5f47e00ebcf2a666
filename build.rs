//! Compiles `i18n/LANGUAGE/*.toml` into typed messages, and fails if the languages disagree.
//!
//! A message without parameters becomes a constant of `Text`. One with parameters becomes a struct
//! with a field for each. `{Name}` is the parameter `name` with a capital first letter. A message
//! with the forms `one` and `other` chooses between them by its parameter `count`.
//!
//! Each message holds its own words, so a binary gets only the words that it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::{env, fs, path::Path};

/// In the order of `Language`.
const LANGUAGES: [&str; 3] = ["da", "sv", "en"];
/// Data for tests that is not ours to commit, and so may be absent.
const OUTSIDE_DATA: &str = "../shared/data";

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each message's forms: one, or singular and plural.
type Catalogue = BTreeMap<String, Vec<String>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=i18n");
    println!("cargo::rustc-check-cfg=cfg(outside_data)");
    if Path::new(OUTSIDE_DATA).is_dir() {
        println!("cargo::rerun-if-changed={OUTSIDE_DATA}/README.md");
        println!("cargo::rustc-cfg=outside_data");
    }
    let catalogues = LANGUAGES.iter().map(|language| load(language)).collect::<Result<Vec<_>>>()?;
    for (language, catalogue) in LANGUAGES.iter().zip(&catalogues) {
        compare(language, catalogue, &catalogues[2])?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), messages(&catalogues)?)?;
    Ok(())
}

fn load(language: &str) -> Result<Catalogue> {
    let mut catalogue = Catalogue::new();
    for entry in fs::read_dir(format!("i18n/{language}"))? {
        let file = entry?.path();
        if file.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        let path = file.display();
        let text = fs::read_to_string(&file).map_err(|error| format!("{path}: {error}"))?;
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
            if catalogue.insert(key.clone(), forms).is_some() {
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
                "`{key}` has parameters {found:?} in {language}, but {expected:?} in en"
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

fn messages(catalogues: &[Catalogue]) -> Result<String> {
    let (mut constants, mut structs) = (String::new(), String::new());
    for (key, forms) in &catalogues[2] {
        let name: String = key.split('_').map(capitalised).collect();
        let names = parameters(&forms.concat());
        let translations = |form: usize| {
            format!("&{:?}", catalogues.iter().map(|it| &it[key][form]).collect::<Vec<_>>())
        };
        if names.is_empty() {
            writeln!(constants, "pub const {name}: Self = Self({});", translations(0))?;
            continue;
        }
        let kind = |field: &str| if field == "count" { "usize" } else { "dyn std::fmt::Display" };
        let fields: String =
            names.iter().map(|it| format!("pub {it}: &'a {},", kind(it))).collect();
        let values: String = names.iter().map(|it| format!("({it:?}, self.{it}),")).collect();
        let templates = match forms.len() {
            2 if translations(0) != translations(1) => format!(
                "if *self.count == 1 {{ {} }} else {{ {} }}",
                translations(0),
                translations(1)
            ),
            _ => translations(0),
        };
        writeln!(structs, "pub struct {name}<'a> {{ {fields} }}")?;
        writeln!(
            structs,
            "impl {name}<'_> {{ pub fn say(&self, language: super::Language) -> String {{ \
             super::fill(language, {templates}, &[{values}]) }} }}"
        )?;
    }
    Ok(format!(
        "#[expect(non_upper_case_globals, reason = \"they are used like an enum's variants\")]\n\
         impl Text {{ {constants} }}\n\
         /// The messages with parameters. [`say!`] fills them in.\n\
         pub mod message {{ {structs} }}\n"
    ))
}
