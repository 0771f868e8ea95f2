names: mustard
foods: mustard, dijon, moutarde, mostarda, piccalilli, kasundi, panch phoron|phoran
harmless: mustard yellow
free: mustard free
dishes: remoulade
