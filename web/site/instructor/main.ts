import { fetchFromSite, languageRoot, openSite } from "../config.ts";
import type { LessonQuestions } from "../lesson/question.ts";
import { InstructorDesk } from "./desk.ts";

await openSite();
const desk = new InstructorDesk();
const root = languageRoot(document.documentElement.lang);
desk.lessons = await fetchFromSite<LessonQuestions[]>(`${root}lessons.json`);
document.getElementById("desk")?.append(desk);
