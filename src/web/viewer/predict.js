// Predict mode: the next step is asked for before it is shown.
/** @import {Choice, Moment} from "./model.js" */
import { button, byId, element, refill } from "./dom.js";
import { say } from "./words.js";

export class Prediction {
  right = 0;
  asked = 0;
  /** @type {Choice[]} */
  choices = [];

  /** @param {(verdict: {text: string, tone: string}) => void} revealStep */
  constructor(revealStep) {
    this.revealStep = revealStep;
  }

  /** @param {Moment} moment */
  ask({ choices }) {
    this.choices = choices;
    const hadFocus = byId("choices").contains(document.activeElement);
    byId("question").textContent = say(choices.length ? "question" : "nothing-to-predict");
    byId("score").textContent = this.asked ? say("score", { right: this.right, asked: this.asked }) : "";
    const isNew = refill(byId("choices"), [choices], () => choices.map(({ text }, place) => {
      const choice = button(text, () => this.answer(place));
      choice.prepend(element("kbd", "", String(place + 1)), " ");
      return choice;
    }));
    if (isNew && hadFocus) (byId("choices").querySelector("button") ?? byId("first")).focus();
  }

  /** @param {number} place */
  answer(place) {
    if (!this.choices[place]) return;
    const { mistake } = this.choices[place];
    this.asked++;
    this.right += Number(mistake === null);
    this.revealStep(mistake === null ? { text: say("right"), tone: "base" } : { text: say("wrong", { how: mistake }), tone: "trouble" });
  }
}
