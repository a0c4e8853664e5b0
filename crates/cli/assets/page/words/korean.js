// The Korean wording.

import { MAX_POPULATION, MAX_SIZE } from "../model/read.js";
import { figure } from "./numbers.js";
import { walkInKorean } from "./walk.js";
/** @import { Problem } from "../model/problem.js" */
/** @import { Words } from "./english.js" */

/**
 * Adds the particle that fits how the last digit or letter is spoken: 3을 but 4를, L과 but A와.
 * @param {string} name
 * @param {string} afterConsonant
 * @param {string} afterVowel
 */
function withParticle(name, afterConsonant, afterVowel) {
  return name + (/[013678LMNR]\)?$/.test(name) ? afterConsonant : afterVowel);
}

/** @param {string} name */
const asObject = (name) => withParticle(name, "을", "를");
/** @param {string} name */
const asTopic = (name) => withParticle(name, "은", "는");

/** @param {Problem} problem */
const bandInKorean = ({ low, high }) => (low === high ? `정확히 ${low}` : `${low} 이상 ${high} 이하`);

/** @type {Words} */
export const korean = {
  lang: "ko",
  name: "한국어",
  title: "인구 이동",
  tagline: "국경이 열리고, 연합이 생기고, 인구가 이동합니다. 며칠이 지나야 멈출까요?",
  switchTheme: "밝은 화면과 어두운 화면 전환",
  madeWith: "popmove로 만들었습니다. 인터넷 연결 없이도 열립니다.",

  answer: "정답",
  days: (count) => `${figure(count)}일`,
  counting: (count) => `${figure(count)}일… 계산 중`,
  gridSize: "격자",
  bandRule: "국경이 열리는 조건",
  difference: "인구 차이",

  view: "보기",
  overview: "하루씩 보기",
  methods: { bfs: "BFS", dfs: "DFS", "bfs-labels": "BFS + 번호" },
  day: (number) => `${figure(number)}일째`,
  ofDays: (count) => ` / ${figure(count)}일`,
  theEnd: "끝",
  goToDay: "날짜",
  daySlider: "날짜",
  stepSlider: "탐색 단계",
  activity: "하루에 이동한 나라 수",
  peak: (count) => `최대 ${figure(count)}`,
  speed: "속도",
  play: "재생",
  pause: "일시 정지",
  previousStep: "이전 단계",
  nextStep: "다음 단계",
  previousDay: "전날",
  nextDay: "다음 날",
  savePicture: "PNG로 저장",
  closeUp: "확대 화면입니다. 격자에서 나라를 누르면 그곳을 보여 줍니다.",
  population: "인구",
  keys: { title: "단축키", step: "한 단계", day: "하루", ends: "처음과 끝", play: "재생·정지", speed: "속도", view: "보기 전환", edit: "고른 나라의 인구 바꾸기", difference: "처음 달라지는 곳" },

  phases: { borders: "국경", unions: "연합", averages: "평균" },
  borderStates: {
    open: (problem) => `열림: 차이 ${bandInKorean(problem)}`,
    below: ({ low }) => `닫힘: 차이 ${low} 미만`,
    above: ({ high }) => `닫힘: 차이 ${high} 초과`,
  },
  bordersOpen: (count) => `국경 ${figure(count)}곳이 열립니다.`,
  whyBorders: (problem) => `상하좌우로 맞닿은 나라끼리 인구를 비교합니다. 차이가 ${bandInKorean(problem)}이면 국경이 열립니다.`,
  unionsForm: (count) => `연합이 ${figure(count)}개 생깁니다.`,
  whyUnions: "열린 국경을 따라 오갈 수 있는 나라들이 하나의 연합입니다.",
  unionsTouch: (first, second) => `${withParticle(first, "과", "와")} ${asTopic(second)} 맞닿아 있지만, 그 사이에 열린 국경이 없어서 서로 다른 연합입니다.`,
  peopleMove: "인구가 이동합니다.",
  whyAverages: (count) => `연합에 속한 나라의 인구는 모두 (인구 합 ÷ 나라 수)가 되고, 소수점은 버립니다. 그런 다음 국경을 모두 닫습니다. 지금까지 ${figure(count)}일 동안 이동했습니다.`,
  runEnds: (answer) => `열리는 국경이 없으므로 정답은 ${figure(answer)}입니다.`,
  whyEnds: ({ size, low, high }) => `${size === 1 ? "나라가 하나뿐이라 국경이 없습니다" : `인구 차이가 모두 ${low}보다 작거나 ${high}보다 큽니다`}. 아무도 이동하지 않은 이날은 세지 않습니다.`,
  alreadyEnded: (answer) => `이미 끝났습니다. 정답은 ${figure(answer)}입니다.`,
  countries: (count) => `나라 ${figure(count)}개`,
  totalOf: (total) => `인구 합 ${figure(total)}`,
  remainder: (count) => `나머지 ${figure(count)} 버림`,
  andMore: (count) => `외 ${figure(count)}개`,

  queue: "큐 (왼쪽이 맨 앞)",
  stack: "호출 스택 (왼쪽이 맨 위)",
  members: "지금까지 모은 나라",
  nothing: "비어 있음",
  total: "인구 합",
  size: "나라 수",
  visited: "방문한 나라",
  legend: { here: "현재 나라", next: "살펴보는 이웃", waiting: "큐에서 대기", visited: "방문함", label: "번호" },
  searchBegins: "방문 표시를 모두 지우고 하루를 시작합니다.",
  howMethodWorks: {
    bfs: "격자를 차례로 훑습니다. 너비 우선 탐색으로 연합에 속한 나라를 모으고, 평균을 곧바로 적습니다. 코드로 보기: popmove solution python --method bfs",
    dfs: "격자를 차례로 훑습니다. 재귀 깊이 우선 탐색이 연합에 속한 나라를 모으면서 인구 합을 반환하면, 평균을 곧바로 적습니다. 코드로 보기: popmove solution python --method dfs",
    "bfs-labels": "격자를 차례로 훑습니다. 너비 우선 탐색으로 연합마다 번호를 붙이면서 인구 합과 나라 수를 구하고, 평균은 다 훑은 뒤에 한꺼번에 적습니다. 코드로 보기: popmove solution python --method bfs-labels",
  },
  searchStarts: (here) => `${here}에서 탐색을 시작합니다.`,
  whyStarts: "아직 방문하지 않은 첫 번째 나라입니다.",
  visiting: {
    bfs: () => "방문 표시를 하고 큐에 넣습니다. 넣을 때 표시해야 같은 나라가 큐에 두 번 들어가지 않습니다.",
    dfs: () => "이 나라로 탐색 함수를 호출해 방문 표시를 하고 인구를 합에 더합니다.",
    "bfs-labels": (label) => `${label}번을 붙이고 큐에 넣습니다.`,
  },
  takes: (here) => `큐에서 ${asObject(here)} 꺼냅니다.`,
  whyTakes: (population) => `인구 ${population}명을 합에 더하고, 상하좌우 이웃을 차례로 살펴봅니다.`,
  skips: (next) => `${asTopic(next)} 이미 방문했으니 건너뜁니다.`,
  whySkips: "인구보다 방문 표시를 먼저 확인하므로, 한 나라를 하루에 두 번 세거나 두 번 이동시키는 일이 없습니다.",
  tests: (next, opens) => `${next} 쪽 국경${opens ? "이 열립니다" : "은 열리지 않습니다"}.`,
  whyTests: {
    open: ({ low, high }) => `, 즉 차이가 L(${low}) 이상 R(${high}) 이하입니다.`,
    below: ({ low }) => `, 즉 차이가 L(${low})보다 작습니다.`,
    above: ({ high }) => `, 즉 차이가 R(${high})보다 큽니다.`,
  },
  staysUnmarked: "다른 국경으로 이어질 수도 있으니 방문 표시는 하지 않습니다.",
  returns: (here, total) => `${here}의 호출이 ${asObject(figure(total))} 반환합니다.`,
  whyReturns: "더 살펴볼 이웃이 없습니다. 자기 인구에 재귀 호출로 받은 값을 더해서 돌려줍니다.",
  alone: (here) => `${asTopic(here)} 혼자 남습니다.`,
  whyAlone: "이어진 나라가 없어 연합이 생기지 않고, 인구도 그대로입니다.",
  notes: (letter) => `연합 ${asObject(letter)} 다 찾았습니다.`,
  whyNotes: "인구 합과 나라 수만 기록해 둡니다. 격자를 훑는 동안에는 인구를 바꾸지 않습니다.",
  writes: (letter, average) => `연합 ${letter}의 모든 나라에 ${asObject(figure(average))} 적습니다.`,
  whyWritesNow: "곧바로 적어도 괜찮습니다. 방문 표시가 된 나라는 이후의 탐색이 건너뛰기 때문입니다.",
  whyWritesLater: "격자를 다 훑었으니 이제 연합마다 평균을 적습니다.",
  searchEnds: (count) => `하루가 끝났습니다. 지금까지 ${figure(count)}일입니다.`,
  whySearchEnds: "인구 이동이 있었으므로 일수를 1 늘리고 처음부터 다시 훑습니다. 연합이 몇 개였든 하루는 하루입니다.",

  rightRun: "올바른 풀이",
  mistakenRun: "실수한 풀이",
  ownRun: "내 풀이",
  source: "내 코드",
  causeHere: "원인",
  showsHere: "여기서 드러남",
  mistake: "실수",
  mistakeParts: { what: "어떤 실수인가요?", why: "왜 틀리나요?", check: "무엇을 확인할까요?" },
  counter: (count) => `지금까지 ${figure(count)}일`,
  goToDifference: (day) => `처음 달라지는 ${figure(day)}일째로 가기`,
  firstDifference: "처음 달라지는 곳",
  differs: {
    stops: "아직 인구가 이동해야 하는데 이 풀이는 멈췄습니다.",
    goesOn: "더 열릴 국경이 없는데 이 풀이는 계속합니다.",
    unions: "빨간 테두리로 표시한 나라들이 서로 다르게 묶입니다.",
    averages: "빨간 테두리로 표시한 나라들의 이동 후 인구가 다릅니다.",
    count: "격자는 같지만 지금까지 센 일수가 다릅니다.",
  },
  noDifference: "이 입력에서는 실수가 드러나지 않습니다. 두 풀이가 모든 날에 똑같습니다.",
  gridsAreRight: "내 풀이가 실행한 날들의 격자는 모두 맞습니다.",
  agreesSoFar: (count) =>
    count === 0 ? "이 풀이는 하루도 기록하지 못해서 비교할 것이 없습니다." : `기록할 수 있었던 ${figure(count)}일 동안은 차이가 없습니다. 그 뒤는 알 수 없습니다.`,
  crosses: (count) => `이 풀이는 국경 ${figure(count)}곳을 넘습니다.`,
  seenUnions: (count) => (count === 0 ? "연합을 어떻게 묶었는지는 확인하지 못했습니다." : `내 풀이에서 연합 ${figure(count)}개를 확인했습니다.`),
  shouldOpen: (count) => (count === 0 ? "규칙대로라면 열리는 국경이 없습니다." : `규칙대로라면 국경 ${figure(count)}곳이 열려야 합니다.`),
  mistakenUnions: (count) => (count === 0 ? "이 풀이는 연합을 찾지 못합니다." : `이 풀이는 연합을 ${figure(count)}개 찾습니다.`),
  mistakenWrites: (count) => (count === 0 ? "어느 나라의 인구도 바꾸지 않습니다." : `나라 ${figure(count)}개의 인구를 바꿉니다.`),
  mistakenEnds: (answer) => `이 풀이는 멈추고 ${asObject(figure(answer))} 출력합니다.`,
  endsWith: (output) => `이 풀이는 멈췄습니다. 출력: ${output}`,
  beyondRecord: { answers: "실행은 더 이어지다가 끝납니다.", endless: "실행이 끝나지 않습니다.", crashes: "결국 비정상 종료합니다.", unknown: "이 뒤로는 따라가지 못했습니다." },
  recorded: (count) => (count === 0 ? "이 페이지에 담긴 날은 없습니다." : `이 페이지에는 처음 ${figure(count)}일만 담았습니다.`),
  editPutsAside: "입력을 고치면 비교가 사라집니다. 비교하는 풀이는 이 입력으로만 실행해 두었기 때문입니다.",
  comparisonAside: "입력이 바뀌어 비교를 잠시 숨겼습니다. 새 입력으로 비교하려면 input.txt로 저장하고 실행하세요.",

  input: "입력",
  inputHint: "다른 입력을 붙여 넣거나 고치면 위 화면에 바로 반영됩니다.",
  editCountry: "나라를 눌러 고쳐 보세요",
  row: "행",
  column: "열",
  startingPopulation: "처음 인구",
  restore: "원래 입력으로 되돌리기",
  undoRestore: "되돌리기 취소",
  misplaced: (last) => `행과 열은 0부터 ${last}까지입니다.`,
  copy: "복사",
  copied: "복사했습니다",
  copyYourself: "선택된 내용을 복사하세요",
  keepsRun: "화면에는 고치기 전의 입력이 그대로 남아 있습니다.",
  place: ({ line, column }) => `${line}번째 줄 ${column}번째 글자`,
  causes: {
    empty: "입력이 비어 있습니다.",
    noHeader: "세 수 N L R이 있는 줄이 없습니다.",
    shortHeader: "첫 줄에는 세 수 N L R이 있어야 합니다.",
    word: "정수가 와야 할 자리입니다.",
    decimal: "소수가 아니라 정수여야 합니다.",
    negative: "음수는 쓸 수 없습니다.",
    tooLong: "수가 너무 깁니다.",
    zeroSize: "N은 1 이상이어야 합니다.",
    largeSize: `이 페이지는 N이 ${MAX_SIZE} 이하일 때만 그립니다. 더 큰 격자에는 popmove solve를 쓰세요.`,
    zeroLow: "L은 1 이상이어야 합니다. L이 0이면 인구가 같은 나라끼리 국경이 영원히 열립니다.",
    lowAboveHigh: "L은 R보다 클 수 없습니다.",
    largePopulation: `인구는 ${MAX_POPULATION} 이하여야 합니다.`,
  },
  miscount: ({ size, found, rowLength }) =>
    `수가 ${found < size * size ? "모자랍니다" : "너무 많습니다"}. N이 ${size}이면 ${figure(size * size)}개가 필요한데 ${figure(found)}개가 있습니다.` +
    (rowLength === null ? "" : ` 이 줄에는 수가 ${size}개가 아니라 ${figure(rowLength)}개 있습니다.`),

  results: "채점 결과",
  allResults: "전체 결과",
  expected: "정답",
  output: "내 출력",
  message: "오류 메시지",
  changes: "바뀐 줄",
  walk: walkInKorean,
  walkThrough: "이 입력에서 일어나는 일",
  rightRunAlone: "이 입력의 올바른 이동 과정",
};
