//! The archive around a Word document: its styles, its footer, and the pictures and links that it
//! refers to.

use std::io::{Cursor, Write};

use itertools::Itertools;
use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::markup::{Paragraph, Type};
use crate::render::picture::canvas::{ACCENT, escape};

pub const HEADING_SIZES: [usize; 4] = [32, 24, 21, 20];
pub const FOOTER: &str = r#"<w:footerReference w:type="default" r:id="footer"/>"#;

/// How every namespace begins.
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const EMU_PER_PIXEL: f64 = 9525.0;
/// Without it, Word opens the file in the manner of Word 2007.
const SETTINGS: &str = r#"<w:compat><w:compatSetting w:name="compatibilityMode"
    w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;

#[derive(Default)]
pub struct Package {
    pngs: Vec<Vec<u8>>,
    addresses: Vec<String>,
    /// Word may offer to repair a file in which two pictures have one id, even if they show one PNG.
    pictures: usize,
}

impl Package {
    /// Returns its number.
    pub fn add_png(&mut self, png: Vec<u8>) -> usize {
        self.pngs.push(png);
        self.pngs.len() - 1
    }

    /// A run that shows that PNG, at a size in pixels.
    pub fn picture(&mut self, png: usize, (width, height): (f64, f64)) -> String {
        self.pictures += 1;
        let name = format!(r#"id="{0}" name="Figure {0}""#, self.pictures);
        let size =
            format!(r#"cx="{:.0}" cy="{:.0}""#, width * EMU_PER_PIXEL, height * EMU_PER_PIXEL);
        Type::default().run(&format!(
            r#"<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">
            <wp:extent {size}/><wp:docPr {name}/>
            <a:graphic><a:graphicData uri="{SCHEMAS}/drawingml/2006/picture"><pic:pic>
            <pic:nvPicPr><pic:cNvPr {name}/><pic:cNvPicPr/></pic:nvPicPr>
            <pic:blipFill><a:blip r:embed="png{png}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
            <pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>
            <a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
            </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>"#
        ))
    }

    pub fn link(&mut self, address: &str, runs: &str) -> String {
        self.addresses.push(address.into());
        format!(r#"<w:hyperlink r:id="link{}">{runs}</w:hyperlink>"#, self.addresses.len() - 1)
    }

    pub fn pack(&self, body: &str) -> ZipResult<Vec<u8>> {
        // Each by its file's name, with its outermost element and its kind of content.
        let parts = [
            ("document", "document", "document.main", format!("<w:body>{body}</w:body>")),
            ("styles", "styles", "styles", styles()),
            ("settings", "settings", "settings", SETTINGS.into()),
            ("footer", "ftr", "footer", page_number()),
        ];
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, bytes: &[u8]| -> ZipResult<()> {
            archive.start_file(name, SimpleFileOptions::default())?;
            Ok(archive.write_all(bytes)?)
        };
        add("[Content_Types].xml", &content_types(parts.iter().map(|part| (part.0, part.2))))?;
        add(
            "_rels/.rels",
            &relationships([relationship("main", "officeDocument", "word/document.xml")]),
        )?;
        let beside =
            parts[1..].iter().map(|(name, ..)| relationship(name, name, &format!("{name}.xml")));
        let pngs = (0..self.pngs.len()).map(|number| {
            relationship(&format!("png{number}"), "image", &format!("media/{number}.png"))
        });
        let links = (self.addresses.iter().enumerate())
            .map(|(number, address)| relationship(&format!("link{number}"), "hyperlink", address));
        add("word/_rels/document.xml.rels", &relationships(beside.chain(pngs).chain(links)))?;
        for (name, root, _, content) in &parts {
            add(&format!("word/{name}.xml"), &part(root, content))?;
        }
        for (number, png) in self.pngs.iter().enumerate() {
            add(&format!("word/media/{number}.png"), png)?;
        }
        Ok(archive.finish()?.into_inner())
    }
}

fn styles() -> String {
    let usual = Type { font: Some("Arial"), size: Some(20), ..Type::default() };
    let heading = |(below, size): (usize, usize)| {
        let look =
            Type { is_bold: true, colour: Some(ACCENT), size: Some(size), ..Type::default() };
        format!(
            r#"<w:style w:type="paragraph" w:styleId="Heading{0}"><w:name w:val="heading {0}"/>
            <w:qFormat/><w:pPr><w:outlineLvl w:val="{below}"/></w:pPr>{look}</w:style>"#,
            below + 1
        )
    };
    format!(
        r#"<w:docDefaults><w:rPrDefault>{usual}</w:rPrDefault><w:pPrDefault/></w:docDefaults>
        <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>
        <w:qFormat/></w:style>{}"#,
        HEADING_SIZES.into_iter().enumerate().map(heading).format("")
    )
}

fn page_number() -> String {
    let runs =
        format!(r#"<w:fldSimple w:instr="PAGE">{}</w:fldSimple>"#, Type::default().text("1"));
    Paragraph { alignment: Some("right"), runs, ..Paragraph::default() }.to_string()
}

fn file(markup: String) -> Vec<u8> {
    format!(r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{markup}"#).into_bytes()
}

fn part(root: &str, content: &str) -> Vec<u8> {
    file(format!(
        r#"<w:{root} xmlns:w="{SCHEMAS}/wordprocessingml/2006/main"
        xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"
        xmlns:wp="{SCHEMAS}/drawingml/2006/wordprocessingDrawing"
        xmlns:a="{SCHEMAS}/drawingml/2006/main"
        xmlns:pic="{SCHEMAS}/drawingml/2006/picture">{content}</w:{root}>"#
    ))
}

fn content_types<'p>(parts: impl Iterator<Item = (&'p str, &'p str)>) -> Vec<u8> {
    let of_part = |(name, kind)| {
        format!(
            r#"<Override PartName="/word/{name}.xml"
            ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"/>"#
        )
    };
    file(format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types">
        <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
        <Default Extension="xml" ContentType="application/xml"/>
        <Default Extension="png" ContentType="image/png"/>{}</Types>"#,
        parts.map(of_part).format("")
    ))
}

fn relationship(id: &str, kind: &str, target: &str) -> String {
    let mode = if kind == "hyperlink" { "External" } else { "Internal" };
    format!(
        r#"<Relationship Id="{id}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}"
        Target="{}" TargetMode="{mode}"/>"#,
        escape(target)
    )
}

fn relationships(all: impl IntoIterator<Item = String>) -> Vec<u8> {
    let all = String::from_iter(all);
    file(format!(
        r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{all}</Relationships>"#
    ))
}
