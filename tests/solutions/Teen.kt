// A correct solution of problem 19236.

data class Fish(val number: Int, val way: Int)

val rowSteps = listOf(-1, -1, 0, 1, 1, 1, 0, -1)
val columnSteps = listOf(0, -1, -1, -1, 0, 1, 1, 1)

fun ahead(cell: Int, way: Int, steps: Int): Int? {
    val row = cell / 4 + rowSteps[way] * steps
    val column = cell % 4 + columnSteps[way] * steps
    return if (row in 0..3 && column in 0..3) row * 4 + column else null
}

fun eat(before: List<Fish?>, shark: Int): Int {
    val sea = before.toMutableList()
    val meal = sea[shark] ?: return 0
    sea[shark] = null
    for (number in 1..16) {
        val from = sea.indexOfFirst { it?.number == number }
        if (from < 0) continue
        val ways = (0..7).map { (sea[from]!!.way + it) % 8 }
        val way = ways.first { (ahead(from, it, 1) ?: shark) != shark }
        val to = ahead(from, way, 1)!!
        sea[from] = sea[to]
        sea[to] = Fish(number, way)
    }
    val jumps = (1..3).mapNotNull { ahead(shark, meal.way, it) }
    return meal.number + (jumps.maxOfOrNull { eat(sea, it) } ?: 0)
}

fun main() {
    val numbers = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+"))
    println(eat(numbers.map(String::toInt).chunked(2) { Fish(it[0], it[1] - 1) }, 0))
}
