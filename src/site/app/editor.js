// The editor. It is a file of its own, which the first screen does not need.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The classes of the viewer's listings. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "function" },
  { tag: tags.number, class: "number" },
  { tag: tags.string, class: "text" },
  { tag: tags.comment, class: "comment" },
]);

/** Nothing can follow these in their block, and a phone has no key to go back a level. */
const DEDENT_AFTER_RETURN = indentService.of((context, position) => {
  const above = context.simulatedBreak === position ? context.lineAt(position, -1) : null;
  const endsItsBlock = above && /^\s*(return|break|continue|pass)\b/.test(above.text)
    && above.text.split(/[([{]/).length === above.text.split(/[)\]}]/).length;
  return endsItsBlock ? Math.max(0, context.countColumn(above.text, above.text.search(/\S/)) - context.unit) : undefined;
});

/** @param {HTMLElement} parent @param {string} label @param {() => void} edited @param {() => void} run */
export function makeEditor(parent, label, edited, run) {
  let isSetting = false;
  const runKey = {
    key: "Mod-Enter",
    run: () => {
      run();
      return true;
    },
  };
  const extensions = [
    lineNumbers(), history(), highlightSpecialChars(), highlightActiveLine(), bracketMatching(), indentOnInput(),
    EditorView.lineWrapping, DEDENT_AFTER_RETURN, pythonLanguage, indentUnit.of("    "), syntaxHighlighting(HIGHLIGHTS),
    keymap.of([runKey, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged }) => docChanged && !isSetting && edited()),
  ];
  const view = new EditorView({ parent, extensions });
  return {
    /** Undo does not go back past this. @param {string} doc */
    startWith: (doc) => view.setState(EditorState.create({ doc, extensions })),
    text: () => view.state.doc.toString(),
    /** Undo brings the old text back. @param {string} insert */
    setText(insert) {
      if (insert === view.state.doc.toString()) return;
      isSetting = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of("full") });
      isSetting = false;
    },
    /** @param {number} number */
    showLine(number) {
      if (number > view.state.doc.lines) return;
      const anchor = view.state.doc.line(number).to;
      view.dispatch({ selection: { anchor } });
      // The editor's own way would scroll the page too, and on a phone away from the message.
      view.scrollDOM.scrollTop = view.lineBlockAt(anchor).top - view.scrollDOM.clientHeight / 3;
    },
  };
}
