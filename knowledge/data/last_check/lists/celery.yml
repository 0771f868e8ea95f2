names: celery
foods: celery, celeriac, old bay
dishes: mirepoix
free: celery free
