// A correct solution of problem 16236.

const text = require("fs").readFileSync("/dev/stdin", "utf8");
const [n, ...sea] = text.trim().split(/\s+/).map(Number);

function neighbours(cell) {
  const sideways = [cell - 1, cell + 1].filter((it) => Math.floor(it / n) === Math.floor(cell / n));
  return [cell - n, cell + n, ...sideways].filter((it) => it >= 0 && it < n * n);
}

function nearestMeal(start, size) {
  const seen = new Set([start]);
  for (let ring = [start], distance = 0; ring.length > 0; distance++) {
    const meals = ring.filter((cell) => sea[cell] > 0 && sea[cell] < size);
    if (meals.length > 0) return { cell: Math.min(...meals), distance };
    ring = ring.flatMap(neighbours).filter((it) => sea[it] <= size && !seen.has(it) && seen.add(it));
  }
  return null;
}

let shark = sea.indexOf(9);
let size = 2;
let eaten = 0;
let seconds = 0;
sea[shark] = 0;
for (let meal; (meal = nearestMeal(shark, size)); ) {
  shark = meal.cell;
  sea[shark] = 0;
  seconds += meal.distance;
  if (++eaten === size) [size, eaten] = [size + 1, 0];
}
console.log(seconds);
