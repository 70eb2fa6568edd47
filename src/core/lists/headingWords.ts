// The words that head a pasted list. All languages count at once, as a list need not be in the page's.

/** Any of some words, which have spaces between them. Each may be a pattern. */
const anyOf = (...words: string[]): string => `(${words.join(' ').replaceAll(' ', '|')})`;

/** A word for a name, or for who has it. It is tested without capitals or accents. */
export const NAME = new RegExp(
  `^${anyOf(
    '(sur|fore|first|last|full)?name student pupil player learner card',
    'nombre apellido alumn[oa] estudiante jugador[ae]? carta',
    '(sobre)?nome alun[oa] estudante jogador[ae]?',
    'nom prenom (vor|nach)name имя фамилия 名前 氏名',
    'імя імена прізвище піб учень учениця учні учня учнів студент гравець гравці',
    '이름 성명 학생(명|이름|명단)? 명단',
    '(学生)?(姓名|名字|名单) 学生',
    '(ال)?(اسم|[أا]سماء|طالبة?|طلاب|طالبات|تلميذة?|تلاميذ)',
  )}s?$`,
);

/** A word that may stand beside those, as in “Full name”. */
export const FILLER = new RegExp(
  `^${anyOf(
    'first last middle full given family preferred class list of and s',
    'completo lista de del la los y d[ao]s? e',
    'повне список та і по батькові',
    'الكامل الأول العائلة قائمة',
  )}$`,
);

export const SURNAME = /last|sur|family|apellido|sobrenome|прізвище|العائلة/i;

/** The heading of a column that holds no names. */
export const OTHER_COLUMN = new RegExp(
  `^${anyOf(
    'e-?mail.* no\\.? # id .+\\sid class form grade group gender age date.* score',
    'n\\.?[º°] número correo.* clase curso grupo edad fecha.* nota turma série idade',
    '№ клас група вік дата.* оцінка',
    '번호 학번 학년 반 성별 점수',
    '序号 学号 班级 年级 性别 成绩',
    'الرقم الصف الفصل العمر الدرجة',
  )}$`,
  'i',
);

const TITLE_WORD = anyOf(
  'class period roster register grade year group section list',
  'clase curso grado grupo lista turma série chamada',
  'клас класу група список',
  'الصف الفصل قائمة',
);

/** A line that names a class. Alone, 반 and 班 are also surnames. */
export const TITLE = new RegExp(
  `(?<![\\p{L}\\d])${TITLE_WORD}(?![\\p{L}\\d])|학년|명단|\\d반|年级|班级|名单|[\\d一二三四五六七八九十)）]班`,
  'iu',
);

/** A last line that counts the list. */
export const TOTAL = new RegExp(
  `^"?${anyOf('total sum count [ву]сього разом 합계 총 合计 总计 共 المجموع العدد')}(?!\\p{L})\\P{Nd}*\\p{Nd}`,
  'iu',
);
