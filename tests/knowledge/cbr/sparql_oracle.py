"""The TAAABLE paper's retrieval, done as it describes: relax the query, ask in SPARQL.

It shares no code with the engine. Costs must be stated on every edge.
"""

import heapq

PREFIXES = """PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX : <urn:ladle:vocab:>
"""


def costs_by_case(select, case_root, terms):
    """The least cost at which each case matches. `select` runs a query and gives its rows;
    `terms` are (sign, property, class)."""
    found = {}
    for cost, cases in relaxations(select, case_root, terms):
        for case in cases:
            found.setdefault(case, round(cost, 4))
    return found


def relaxations(select, case_root, terms):
    """Each generalisation of the query, cheapest first, with the cases that it matches."""
    edges = {}
    query = "SELECT ?a ?b ?c { ?a :generalisation [ :to ?b ; :cost ?c ] }"
    for child, parent, cost in select(PREFIXES + query):
        edges.setdefault(child, []).append((parent, float(cost)))
    waiting = [(0.0, tuple(value for _, _, value in terms))]
    seen = set()
    while waiting:
        cost, values = heapq.heappop(waiting)
        if values in seen:
            continue
        seen.add(values)
        yield cost, [case for (case,) in select(sparql(case_root, terms, values))]
        for position, ((sign, _, _), value) in enumerate(zip(terms, values, strict=True)):
            steps = edges.get(value, []) if sign == "" else []
            if sign == "!" and value:
                steps = [("", cost_to_top(value, edges))]
            for wider, more in steps:
                relaxed = (*values[:position], wider, *values[position + 1 :])
                heapq.heappush(waiting, (cost + more, relaxed))


def cost_to_top(value, edges):
    above = edges.get(value, [])
    return min((cost + cost_to_top(parent, edges) for parent, cost in above), default=0.0)


def sparql(case_root, terms, values):
    """`values` are the terms' classes as relaxed; an unwanted term that is given up is empty."""
    lines = [f"?case a/rdfs:subClassOf* <{case_root}> ."]
    filters = []
    for n, ((sign, property, asked), value) in enumerate(zip(terms, values, strict=True)):
        pattern = f"""?case ?p{n} ?x{n} . ?p{n} rdfs:subPropertyOf* <{property}> .
            ?x{n} a/rdfs:subClassOf* <{value}> ."""
        if sign in ("+", ""):
            lines.append(pattern)
        elif value:
            for other_sign, other_property, wish in terms:
                if other_sign in ("+", "") and other_property == property and wish != asked:
                    pattern += f""" FILTER NOT EXISTS {{ <{wish}> rdfs:subClassOf+ <{asked}> .
                        ?x{n} a/rdfs:subClassOf* <{wish}> }}"""
            filters.append(f"FILTER NOT EXISTS {{ {pattern} }}")
        for m, (other_sign, _, _) in enumerate(terms):
            apart = (other_sign == "" and m < n) or (other_sign == "+" and value != asked)
            if sign == "" and apart:
                filters.append(f"FILTER (?x{n} != ?x{m})")
    return PREFIXES + f"SELECT DISTINCT ?case {{ {' '.join(lines + filters)} }}"
