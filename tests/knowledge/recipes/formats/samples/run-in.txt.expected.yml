- title: Pesto
  lines: ["50 g basil, torn", 30 g pine nuts, olive oil]
  steps: [Blend it all.]
