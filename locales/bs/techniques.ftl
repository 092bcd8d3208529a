## The pages of the techniques

practice-list = Tehnike
practice-list-about = Svaka ima riješen primjer i ploče za vježbu.
practice-example = Primjer: { $technique }
practice-start = Vježbaj
practice-none = za ovu tehniku nije pronađena ploča; pokušaj ponovo
