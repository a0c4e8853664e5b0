//! Finds what to call a Java file and which class to start.

use super::lexer::{Code, is_word};
use super::{Edit, Objection, ObjectionKind, Prepared, objection};

/// The parts of the package's name, with the objection to having one.
pub fn package<'a>(code: &'a Code) -> Option<(Objection, Vec<&'a str>)> {
    let tokens = code.tokens();
    let &(at, _) = tokens.first().filter(|(_, token)| *token == "package")?;
    let name = tokens[1..]
        .iter()
        .map(|&(_, token)| token)
        .take_while(|&token| token != ";");
    let parts = name.filter(|token| token.starts_with(is_word)).collect();
    Some((objection(ObjectionKind::JavaPackage, code, at), parts))
}

pub fn adapt(code: &Code, prepared: &mut Prepared) -> Vec<Edit> {
    let (package_objection, package) = package(code).unzip();
    let package = package.unwrap_or_default();
    let tokens = code.tokens();
    let classes = Classes::find(&tokens);

    let main = if classes.main.is_empty() {
        vec![(0, "Main")]
    } else {
        classes.main
    };
    let path = package
        .iter()
        .map(|part| ascii(part) + ".")
        .collect::<String>();
    let nested: Vec<String> = main.iter().map(|(_, name)| ascii(name)).collect();
    prepared.main_class = path + &nested.join("$");
    prepared.file_name = ascii(classes.public.unwrap_or(main[0]).1) + ".java";

    // An online judge saves the file as Main.java and starts the class Main.
    let misnamed = main
        .iter()
        .chain(&classes.public)
        .find(|(_, name)| *name != "Main");
    prepared.objections.extend(package_objection);
    prepared
        .objections
        .extend(misnamed.map(|&(at, _)| objection(ObjectionKind::JavaClassName, code, at)));

    // These names become file names, which Java cannot spell in Korean under every locale.
    let names = classes
        .all
        .iter()
        .chain(&package)
        .filter(|name| !name.is_ascii());
    prepared.renamed = names.map(|&name| (ascii(name), name.into())).collect();
    let uses = tokens
        .iter()
        .filter(|(_, token)| prepared.renamed.iter().any(|(_, name)| name == token));
    uses.map(|&(at, token)| (at..at + token.len(), ascii(token)))
        .collect()
}

fn ascii(name: &str) -> String {
    let spell = |c: char| {
        if c.is_ascii() {
            c.into()
        } else {
            format!("_{:x}", u32::from(c))
        }
    };
    name.chars().map(spell).collect::<Vec<String>>().concat()
}

/// A class's name and its offset.
type Class<'a> = (usize, &'a str);

#[derive(Default)]
struct Classes<'a> {
    all: Vec<&'a str>,
    /// The top-level class that is public.
    public: Option<Class<'a>>,
    /// The class with `main`, after those that it is nested in.
    main: Vec<Class<'a>>,
}

impl<'a> Classes<'a> {
    fn find(tokens: &[(usize, &'a str)]) -> Self {
        let mut classes = Self::default();
        // One entry for each open brace: the class whose body it is, if any.
        let mut open: Vec<Option<Class>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for (index, &(_, token)) in tokens.iter().enumerate() {
            let next = tokens
                .get(index + 1)
                .copied()
                .filter(|(_, next)| next.starts_with(is_word));
            match (token, next) {
                ("{", _) => open.push(declared.take()),
                ("}", _) => drop(open.pop()),
                ("public", _) => is_public = open.is_empty(),
                ("class" | "enum" | "interface" | "record", Some(class)) => {
                    declared = Some(class);
                    classes.all.push(class.1);
                    if std::mem::take(&mut is_public) {
                        classes.public = Some(class);
                    }
                }
                ("void", Some((_, "main")))
                    if classes.main.first().is_none_or(|c| c.1 != "Main") =>
                {
                    classes.main = open.iter().flatten().copied().collect();
                }
                _ => {}
            }
        }
        classes
    }
}
