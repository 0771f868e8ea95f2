# When a text "plainly names" an allergen: it matches `named` once all that matches `but` is taken
# out. These are kept apart from the ontology and from the last check's lists, which they measure.
milk:
  named: milk|butter(ed|milk)?|(heavy|whipping|sour|double|single|ice) cream|cheeses?|yogh?urt|ghee|parmesan|mozzarella|cheddar|ricotta|feta|mascarpone
  but: (coconut|almond|soya?|rice|oat|nut|cashew|hemp|peanut|apple|cocoa|seed|sunflower|pumpkin)[ -](milk|butter|yogh?urt|ice cream)|butter (beans?|lettuce|knife|knives)|cheese grater|ice cream (maker|machine|scoop)
egg:
  named: eggs?|yolks?|mayonnaise
  but: (flax|chia) eggs?|egg plants?
peanut:
  named: peanuts?|groundnuts?
tree nut:
  named: almonds?|walnuts?|pecans?|hazelnuts?|cashews?|pistachios?|macadamias?|(pine|brazil) nuts?|marzipan
gluten:
  named: wheat|barley|rye (flour|bread)|spelt|semolina|couscous|bulgur|(all[ -]purpose|plain|bread|cake) flour|bread ?crumbs|panko|baguettes?|spaghetti|macaroni|phyllo
  but: spaghetti squash
wheat:
  named: wheat|spelt|semolina|couscous|bulgur|(all[ -]purpose|plain|bread|cake) flour|bread ?crumbs|panko|baguettes?|spaghetti|macaroni|phyllo
  but: spaghetti squash
soy:
  named: soya?|soybeans?|tofu|tempeh|miso|edamame|tamari
fish:
  named: fish|anchov(y|ies)|salmon|tuna|cod|halibut|trout|sardines?|mackerel|haddock|snapper|swordfish
  but: fish (spatula|slice|out)
crustacean:
  named: shrimps?|prawns?|crabs?|crabmeat|lobsters?|cra[wy]fish
  but: crab[ -](apples?|boil)|imitation crab(meat)?
mollusc:
  named: clams?|mussels?|oysters?|scallops|squid|calamari|octopus
  but: oyster (mushrooms?|crackers?)|(veal|turkey) scallops
sesame:
  named: sesame|tahini
celery:
  named: celery|celeriac
mustard:
  named: mustard
lupin:
  named: lupin[ei]?s?
sulphite:
  named: (meta)?(bi)?sul(ph|f)ites?|(red|white) wine
