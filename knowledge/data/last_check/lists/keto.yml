names: keto, ketogenic
foods: pasta, spaghetti, macaroni, penne, rice, potato
kinds: cauliflower|broccoli|konjac rice, zucchini|shirataki pasta|spaghetti
harmless: >-
  rice vinegar, rice wine vinegar, spaghetti squash, potato masher|peeler|ricer, pasta sauce,
  spaghetti sauce, rice bran oil
free: keto, low carb
