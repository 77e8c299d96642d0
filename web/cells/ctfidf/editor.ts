/** The three groups' sentences, to edit and to move by button or by dragging. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { topicColor } from "../figures/colors.ts";
import { topicTag, vars } from "../figures/tags.ts";
import { groupNames, maxLength, sentencesOf, type Context } from "./params.ts";
import type { Group, Scores } from "./scores.ts";
import { t } from "./strings.ts";

interface Place {
  group: number;
  line: number;
}

const dragType = "application/x-topiclab-sentence";

/** Applies a change to the sentences, then puts the cursor in the place that it returns. */
function edit(event: Event, context: Context, change: (groups: string[][]) => Place | null): void {
  const editor = (event.currentTarget as Element).closest(".sentence-groups");
  const groups = sentencesOf(context.latest);
  const place = change(groups);
  context.set(Object.fromEntries(groupNames.map((name, id) => [name, groups[id]?.join("\n")])));
  if (!place) return;
  requestAnimationFrame(() => {
    editor?.children[place.group]?.querySelectorAll("textarea")[place.line]?.focus();
  });
}

function move(groups: string[][], from: Place, group: number): Place {
  const moved = groups[from.group]?.splice(from.line, 1) ?? [];
  const sentences = [...(groups[group] ?? []).filter((text) => text.trim()), ...moved];
  groups[group] = sentences;
  return { group, line: sentences.length - 1 };
}

/** Lies behind the text box, to underline the words that count and mark the chosen one. */
function underlay(text: string, counted: Set<string>, chosen: string | undefined): TemplateResult {
  const parts = text.split(/([\p{L}\p{M}\p{N}_]+)/u).map((part) => {
    const word = part.toLowerCase().normalize();
    if (word === chosen) return html`<mark><u>${part}</u></mark>`;
    return counted.has(word) ? html`<u>${part}</u>` : part;
  });
  return html`<span class="sentence-underlay" aria-hidden="true">${parts}&#8203;</span>`;
}

function sentenceTools(place: Place, context: Context): TemplateResult {
  const number = place.line + 1;
  const startDrag = (event: DragEvent): void => {
    event.dataTransfer?.setData(dragType, JSON.stringify(place));
    const sentence = (event.target as Element).closest("li");
    if (sentence) event.dataTransfer?.setDragImage(sentence, 16, 16);
  };
  const moveButton = (to: number): TemplateResult =>
    html`<button
      type="button"
      aria-label=${t("move", { number, group: place.group, to })}
      title=${t("move", { number, group: place.group, to })}
      @click=${(event: Event) => edit(event, context, (groups) => move(groups, place, to))}
    >
      → ${topicTag(to)}
    </button>`;
  const remove = (groups: string[][]): Place => {
    groups[place.group]?.splice(place.line, 1);
    return { group: place.group, line: Math.max(0, place.line - 1) };
  };
  const targets = groupNames.flatMap((name, to) =>
    to === place.group || context.locked(name) ? [] : [to],
  );
  return html`<div class="sentence-tools">
    <span class="sentence-grip" draggable="true" title=${t("drag")} @dragstart=${startDrag}></span>
    ${targets.map(moveButton)}
    <button
      type="button"
      aria-label=${t("remove", { number, group: place.group })}
      title=${t("remove", { number, group: place.group })}
      @click=${(event: Event) => edit(event, context, remove)}
    >
      ×
    </button>
  </div>`;
}

function sentenceBox(text: string, place: Place, room: number, context: Context): TemplateResult {
  const type = (event: Event): void => {
    const lines = (event.target as HTMLTextAreaElement).value.split("\n");
    edit(event, context, (groups) => {
      groups[place.group]?.splice(place.line, 1, ...lines);
      return lines.length > 1 ? { ...place, line: place.line + lines.length - 1 } : null;
    });
  };
  return html`<textarea
    rows="1"
    spellcheck="false"
    maxlength=${text.length + room}
    aria-label=${t("sentence", { number: place.line + 1, group: place.group })}
    placeholder=${t("placeholder")}
    ?readonly=${context.locked(groupNames[place.group] ?? "group0")}
    .value=${live(text)}
    @input=${type}
  ></textarea>`;
}

function groupCard(
  id: number,
  scored: Group | undefined,
  chosen: string | undefined,
  context: Context,
): TemplateResult {
  const name = groupNames[id] ?? "group0";
  const open = !context.locked(name);
  const counted = new Set(scored?.entries.map(({ word }) => word));
  const room = maxLength - context.latest[name].length;
  const allowDrop = (event: DragEvent): void => {
    if (open && event.dataTransfer?.types.includes(dragType)) event.preventDefault();
  };
  const drop = (event: DragEvent): void => {
    const from = event.dataTransfer?.getData(dragType);
    if (!from) return;
    event.preventDefault();
    edit(event, context, (groups) => move(groups, JSON.parse(from) as Place, id));
  };
  const add = (groups: string[][]): Place => ({ group: id, line: (groups[id]?.push("") ?? 1) - 1 });
  const items = sentencesOf(context.latest)[id]?.map(
    (text, line) =>
      html`<li>
        <div class="sentence-text">
          ${underlay(text, counted, chosen)}
          ${sentenceBox(text, { group: id, line }, room, context)}
        </div>
        ${open ? sentenceTools({ group: id, line }, context) : nothing}
      </li>`,
  );
  return html`<div
    class="sentence-group"
    role="group"
    aria-label="${t("group")} ${id}"
    ${vars({ color: topicColor(id) })}
    @dragover=${allowDrop}
    @drop=${drop}
  >
    <p class="group-heading">
      <span class="panel-title">${t("group")} ${topicTag(id)}</span>
      <span class="caption">${scored ? t("total", { total: scored.total }) : t("unused")}</span>
    </p>
    <ul>
      ${items}
    </ul>
    <button
      type="button"
      class="sentence-add"
      ?hidden=${!open}
      @click=${(event: Event) => edit(event, context, add)}
    >
      + ${t("add")}
    </button>
  </div>`;
}

export function editor(
  scores: Scores,
  chosen: string | undefined,
  context: Context,
): TemplateResult {
  const cards = groupNames.map((_, id) =>
    groupCard(
      id,
      scores.groups.find((group) => group.id === id),
      chosen,
      context,
    ),
  );
  return html`<div class="sentence-groups">${cards}</div>`;
}
