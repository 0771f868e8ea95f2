names: shellfish, shellfish-free
includes: [crustacean, mollusc]
