//! The owner's files, as people really type them.

use super::*;
use crate::files;

const PROFILE: &str = "profile.toml";
const WRITE_UP: &str = "projects/boxed-game.md";

/// Loads the example profile, after `edit` has changed the text of one of its files.
fn load_with(file: &str, edit: impl Fn(String) -> String) -> Result<(Profile, Vec<WriteUp>)> {
    let (example, copy) = (files::checkout().join("docs/example-profile"), files::scratch());
    for path in files::all(&example) {
        files::write(&copy.join(files::relative(&path, &example)), files::bytes(&path)?)?;
    }
    files::write(&copy.join("art/broken.png"), "not a picture")?;
    files::write(&copy.join(file), edit(files::read(&copy.join(file)).unwrap_or_default()))?;
    load_owner(&copy, &["city", "crowd", "ghosts"].map(String::from))
}

/// The HTML of a write-up with this Markdown, as JSON.
fn html_of(markdown: &str) -> String {
    let (_, write_ups) =
        load_with(WRITE_UP, |_| format!("+++\ntitle='A'\nsummary='B'\n+++\n{markdown}")).unwrap();
    serde_json::to_string(&write_ups[0].body).unwrap()
}

#[test]
fn the_shipped_profile_opens() {
    let workspace = Workspace::load(None).unwrap();
    Content::load(&workspace, Some(&workspace.root.join("web/profile"))).unwrap();
}

#[test]
fn an_empty_profile_has_no_owner() {
    assert_eq!(load_with(PROFILE, |_| String::new()).unwrap().0, Profile::default());
}

#[test]
fn a_bom_crlf_blank_lines_spacing_and_letter_case_change_nothing() {
    let clean = load_with(PROFILE, |text| text).unwrap();
    for file in [PROFILE, WRITE_UP] {
        let messy = |text: String| {
            let text = text.replace("+++", "+++  ").replace(" = ", "\t=").replace("name\t", "Name");
            let text = text
                .replace("\"ghosts\"", "\" Ghosts\"")
                .replace("[facts", "[FACTS")
                .replace("url\t", "URL");
            format!("\u{feff}\r\n\r\n{}", text.replace('\n', "\r\n"))
        };
        assert_eq!(load_with(file, messy).unwrap(), clean);
    }
}

#[test]
fn a_mistake_names_its_file_its_line_and_the_fix() {
    for (file, right, wrong, fix) in [
        (PROFILE, "version = 1", "version = 2", "update Glass Box"),
        (PROFILE, "\"Your Name\"", "“Your Name”", "straight quotes"),
        (PROFILE, "\"Your Name\"", "Your Name", "straight quotes"),
        (
            PROFILE,
            "headline =",
            "headlnie =",
            "no setting `headlnie` here; use one of `name`, `headline`",
        ),
        (PROFILE, "headline =", "NAME =", "set twice"),
        (PROFILE, "(boxed-game)", "(crowd)", "a project's slug"),
        (PROFILE, "\"you@example.com\"", "\"you at example\"", "like you@example.com"),
        (PROFILE, "\"cv.pdf\"", "\"resume.pdf\"", "there is no `resume.pdf`"),
        (PROFILE, "\"cv.pdf\"", "\"../cv.pdf\"", "put a copy there"),
        (PROFILE, "\"cv.pdf\"", "\"portrait.jpg\"", "use .pdf"),
        (PROFILE, "art/night.jpg", "art/broken.png", "export it again"),
        (
            PROFILE,
            "https://example.com/your-games",
            "javascript:alert(1)",
            "start it with https://",
        ),
        (PROFILE, "\"city\"]", "\"town\"]", "use city, crowd, ghosts, boxed-game"),
        (PROFILE, "[\"crowd\"]", "\"crowd\"", "a list, such as"),
        (PROFILE, "[\"crowd\"]", "[\"ghosts\"]", "both featured and hidden"),
        (
            PROFILE,
            "\"https://example.com/portfolio/\"",
            "\"example.com/folio\"",
            "start it with https://",
        ),
        (PROFILE, "[facts.ghosts]", "[facts.ghoul]", "use city, crowd, ghosts"),
        (WRITE_UP, "+++\nversion", "---\nversion", "start with `+++`"),
        (WRITE_UP, "\"Boxed Game\"", "\" \"", "fill it in"),
        (WRITE_UP, "#f2c56b", "red;}", "#rrggbb"),
        (WRITE_UP, "#f2c56b", "#202040", "a lighter one"),
        (WRITE_UP, "team = 12", "team = true", "text in quotes"),
        (WRITE_UP, "shows](level.jpg)", "shows](https://example.com/a.png)", "put a copy in"),
        (WRITE_UP, "(ghosts)", "(JavaScript:alert(1))", "start it with https://"),
    ] {
        let text = files::read(&files::checkout().join("docs/example-profile").join(file)).unwrap();
        let line = text[..text.find(right).unwrap()].split('\n').count();
        let error =
            format!("{:#}", load_with(file, |text| text.replacen(right, wrong, 1)).unwrap_err());
        assert!(
            error.contains(&format!("{file}:{line}: ")) && error.contains(fix),
            "{wrong}: {error}"
        );
    }
}

#[test]
fn what_cannot_be_shown_at_all_is_refused() {
    let refusal = |file, text: &str| load_with(file, |_| text.to_owned()).unwrap_err().to_string();
    assert!(refusal(PROFILE, "hidden = ['city', 'crowd', 'ghosts']").contains("leave one"));
    assert!(refusal(PROFILE, &"#".repeat(1_000_001)).contains("over 1 MB"));
    assert!(refusal(WRITE_UP, "+++\nsummary = 'A'\n+++").contains("`title` is missing"));
    assert!(refusal("projects/City.md", "").contains("another project is called `city`"));
}

#[test]
fn markup_and_template_calls_stay_text() {
    let html = html_of("<script>alert(1)</script>\n\nA <img src=x> and {{ owner }}\0.");
    assert!(!html.contains("<script") && !html.contains("<img"), "{html}");
    assert!(html.contains("&lt;script&gt;alert(1)") && html.contains("{{ owner }} ."), "{html}");
}

#[test]
fn headings_start_at_the_second_level_and_skip_none() {
    let html = html_of("# A\n#### B\n# C");
    assert!(html.contains(r"<h2>A</h2>\n<h3>B</h3>\n<h2>C</h2>"), "{html}");
}

#[test]
fn a_picture_keeps_its_words_and_what_follows_it() {
    let html = html_of("[![A *big* map](level.jpg)](https://example.com) after");
    assert!(html.contains("level.jpg\",\"A big map\"]") && html.contains("</a> after"), "{html}");
}

#[test]
fn every_skill_names_source_that_exists() {
    let root = files::checkout();
    let skills: toml::Table = files::read(&root.join("web/skills.toml")).unwrap().parse().unwrap();
    for skill in skills["skills"].as_array().unwrap() {
        let paths = skill["source"].as_array().unwrap();
        assert!(
            !paths.is_empty()
                && paths.iter().all(|path| root.join(path.as_str().unwrap()).is_file()),
            "{skill}"
        );
    }
}
