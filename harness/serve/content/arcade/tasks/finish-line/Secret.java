// @Assume(place >= 1 && place <= 1000)
static String puzzle(int place) {
    if (place % 100 >= 11 && place % 100 <= 13) return place + "th";
    if (place % 10 == 1) return place + "st";
    if (place % 10 == 2) return place + "nd";
    if (place % 10 == 3) return place + "rd";
    return place + "th";
}
