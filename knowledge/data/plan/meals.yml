# A day's meals in order: the kinds of dish that make one, its hour, and the minutes of cooking
# beyond which a dish is less welcome.
breakfast: {dishes: ["dish:breakfast"], hour: 8, minutes: 30}
lunch: {dishes: ["dish:main_course", "dish:soup", "dish:salad"], hour: 13, minutes: 40}
dinner: {dishes: ["dish:main_course"], hour: 19, minutes: 75}
