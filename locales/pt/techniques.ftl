## The pages of the techniques

practice-list = Técnicas
practice-list-about = Cada uma tem um exemplo resolvido e tabuleiros para você praticar.
practice-example = Exemplo: { $technique }
practice-start = Praticar
practice-none = nenhum tabuleiro foi encontrado para esta técnica; tente de novo
