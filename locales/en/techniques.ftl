## The pages of the techniques

practice-list = Techniques
practice-list-about = Each has a worked example, and boards to practise it on.
practice-example = Example: { $technique }
practice-start = Practise
practice-none = no board was found for this technique; try again
