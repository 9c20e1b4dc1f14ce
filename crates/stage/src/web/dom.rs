//! Keeps the page in step with a tree of [`Node`]s, touching only what has changed.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlTemplateElement};

use super::page::{by_id, document};
use crate::ui::{Action, Kind, Node, Text};

const SVG: &str = "http://www.w3.org/2000/svg";

/// A node as it was last put on the page.
pub struct Mounted {
    dom: web_sys::Node,
    kind: Kind,
    attributes: Vec<(&'static str, Text)>,
    action: Option<Action>,
    children: Vec<Mounted>,
    in_svg: bool,
}

impl Mounted {
    /// Adds `node` to the end of `parent`.
    pub fn append(parent: &web_sys::Node, node: Node, in_svg: bool) -> Result<Self, JsValue> {
        let mounted = Self::create(node, in_svg)?;
        parent.append_child(&mounted.dom)?;
        Ok(mounted)
    }

    fn create(node: Node, in_svg: bool) -> Result<Self, JsValue> {
        let in_svg = in_svg || node.kind == Kind::Element("svg");
        let dom = match &node.kind {
            Kind::Element(tag) if in_svg => document().create_element_ns(Some(SVG), tag)?.into(),
            Kind::Element(tag) => document().create_element(tag)?.into(),
            Kind::Text(text) => document().create_text_node(text).into(),
            Kind::Excerpt(excerpt) => {
                let content = by_id::<HtmlTemplateElement>(excerpt.0).content();
                content.first_element_child().ok_or(excerpt.0)?.clone_node_with_deep(true)?
            }
        };
        let (kind, attributes, children) = (node.kind.clone(), Vec::new(), Vec::new());
        let mut mounted = Self { dom, kind, attributes, action: None, children, in_svg };
        mounted.patch(node, in_svg)?;
        Ok(mounted)
    }

    /// Makes the page show `node` instead. Children are matched by their position.
    pub fn patch(&mut self, node: Node, parent_in_svg: bool) -> Result<(), JsValue> {
        match (&self.kind, &node.kind) {
            (old, new) if old == new => {}
            (Kind::Text(_), Kind::Text(text)) => self.dom.set_node_value(Some(text)),
            _ => {
                let old = std::mem::replace(self, Self::create(node, parent_in_svg)?);
                return old.element().replace_with_with_node_1(&self.dom);
            }
        }
        (self.kind, self.action) = (node.kind, node.action);

        for gone in self.children.drain(node.children.len().min(self.children.len())..) {
            self.dom.remove_child(&gone.dom)?;
        }
        for (index, child) in node.children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(mounted) => mounted.patch(child, self.in_svg)?,
                None => self.children.push(Self::append(&self.dom, child, self.in_svg)?),
            }
        }
        // After the children, because a list cannot choose an option that it does not have yet.
        self.patch_attributes(node.attributes)
    }

    fn patch_attributes(&mut self, attributes: Vec<(&'static str, Text)>) -> Result<(), JsValue> {
        for (name, _) in &self.attributes {
            if attributes.iter().all(|(kept, _)| kept != name) {
                self.element().remove_attribute(name)?;
            }
        }
        for (name, value) in attributes.iter().filter(|pair| !self.attributes.contains(pair)) {
            if *name == "value" {
                // Once a visitor has used a control, only the property moves it.
                js_sys::Reflect::set(&self.dom, &"value".into(), &value.as_ref().into())?;
            } else {
                self.element().set_attribute(name, value)?;
            }
        }
        self.attributes = attributes;
        Ok(())
    }

    /// The action of `element`, if it is in this tree and has one.
    pub fn action_of(&self, element: &Element) -> Option<Action> {
        if self.dom == **element {
            return self.action;
        }
        self.children.iter().find_map(|child| child.action_of(element))
    }

    /// Text nodes share the one method that is called on them through this, `replaceWith`.
    fn element(&self) -> &Element {
        self.dom.unchecked_ref()
    }
}
