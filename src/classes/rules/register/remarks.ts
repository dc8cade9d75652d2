// What a register holds besides its pupils: titles, totals, staff and notes.

import { looksLikeName, unpadded } from './names.ts';

export const CLASS =
  /^[a-z]?\d{1,2} ?[a-z]$|\bclass\b|^(?:year|grade|form|section|period) \w|年[级級]|[\d一二三四五六七八九十甲乙丙丁a-z)）]班/i;
export const GROUP =
  /^(?:(?:group|table|team|row|set) \w{1,2}|boys|girls|[男女]生|第?[\d一二三四五六七八九十]+[组組排列]|[讲講][台臺桌]|front|whiteboard)$/i;
const TITLE =
  /名[单單册冊]|[点點]名|接[龙龍]|座位表|[\d上下一二][学學][年期]|..(?:[小中][学學]|[学學]校)|\b(?:(?:pupil|student|name) list|roster|pupils|students|seating)\b|\S (?:register|school|academy|primary|elementary)\b|^sep=|^```|^[-=_|:\s]{3,}$/i;
const FOOTER =
  /^(?:total|count|page|printed|generated|exported|number of|boys|girls|[合总總共小][计計]?|[总總]?人[数數]|[男女]生?|第)(?:\b.*|[\s:：]*)\d|^\d+\s*(?:total|rows|records|人|名)/i;
export const TOTAL = /\b(?:totals?|average)\b|^(?:[合总總小][计計]|平均分?|[备備][注註])$/i;
/** A name may hold one of these, but hardly in a row that is unlike the others as well. */
export const SCHOOL_WORD =
  /\b(?:student|pupil|name|teacher|school|subject|term|date|time|title|report|total|average|mean|points?|score|list|group|participants|prepared|printed|generated|exported|signature|signed|notes?|summary|attendance|duration|please)\b|姓名|[学學][生校号號]|老[师師]|班[级級主]|日期|[时時][间間]|[合总總小][计計]|平均|人[数數]|[备備][注註]|[签簽][名字]|[制製填]表|[说說]明|[请請例]|[分率]$/i;

/** A sentence, or a name with a note. */
export const NOTED =
  /[:：](?!\/)|[!！?？。@]|\s\(|[(（]\p{sc=Han}{2}|\d{4}|\s[-–]\s|^\S+(?:\s+\S+){7}|^\p{sc=Han}{6,12}$/u;
export const STAFF =
  /^(?:(?:class |co-?|head |editing|non-editing )?teachers?|staff|ta|(?:teaching )?assistant|aide|instructor|tutor|owner|organi[sz]er|admin(?:istrator)?|manager|observer|parents?|guardians?|(?:任[课課])?[老教导導][师師]|班主任|助教|家[长長]|管理[员員])[:：]?$/i;
export const ADULT_NAME =
  /^(?:mrs?|ms|miss|mx|dr)\.? \p{L}|.(?:老[师師]|主任)|\((?:teacher|ta)\)/iu;
/** As a parent signs in a class's chat. */
export const PARENT_OF = /^([\p{sc=Han}·]{2,}?)的?(?:[妈媽爸]{1,2}|家[长長])$/u;
export const LEFT =
  /^(?:withdrawn|left|leaver|inactive|dropped|suspended|transferred(?: out)?|已?(?:[转轉][出学學]|[休退][学學]|[离離]校))$/i;

/** A title, a total or a signature. */
export const isRemark = (text: string): boolean =>
  [CLASS, GROUP, TITLE, FOOTER].some((words) => words.test(text)) ||
  (/[:：]/.test(text) && SCHOOL_WORD.test(text));

/** For a row that is unlike the others: a note in brackets may follow the name. */
export function couldBeName(text: string): boolean {
  const name = text.replace(/[(（].*/, '').trim();
  return (
    looksLikeName(name) && !NOTED.test(name) && !SCHOOL_WORD.test(unpadded(name)) && !isRemark(name)
  );
}

/** The names of "Group 1: Amy, Ben". */
export function unlabelled(text: string): string {
  const [, label = '', rest = text] = /^([^:：]{1,20})[:：]\s*(\D+)$/.exec(text) ?? [];
  return GROUP.test(label) || (isRemark(label) && /[,，、]/.test(rest)) ? rest : text;
}
