import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.formats.*;
import org.semanticweb.owlapi.io.FileDocumentSource;
import org.semanticweb.owlapi.model.*;

/**
 * Opens and saves files with OWLAPI, as Protege does. Each line of the job file holds, between tabs: an input,
 * its syntax, an output, its syntax, and then an IRI and a file for each import.
 * It prints one line for each job: the number of logical axioms, or "error" and the reason.
 */
public class Resave {
    static OWLDocumentFormat format(String syntax) {
        switch (syntax) {
            case "rdfxml": return new RDFXMLDocumentFormat();
            case "owlxml": return new OWLXMLDocumentFormat();
            case "turtle": return new TurtleDocumentFormat();
            case "manchester": return new ManchesterSyntaxDocumentFormat();
            default: return new FunctionalSyntaxDocumentFormat();
        }
    }

    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            List<String> job = List.of(line.split("\t"));
            OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
            // An import that the job does not list maps to a missing file, and so never to the network.
            manager.getIRIMappers().add((OWLOntologyIRIMapper) iri -> {
                int at = job.indexOf(iri.toString());
                return IRI.create(new File(at < 0 ? job.get(2) + ".absent" : job.get(at + 1)));
            });
            try (OutputStream out = new FileOutputStream(job.get(2))) {
                FileDocumentSource source = new FileDocumentSource(new File(job.get(0)), format(job.get(1)));
                OWLOntology ontology = manager.loadOntologyFromOntologyDocument(source);
                OWLDocumentFormat saved = format(job.get(3));
                if (ontology.getFormat().isPrefixOWLDocumentFormat()) {
                    saved.asPrefixOWLDocumentFormat().copyPrefixesFrom(ontology.getFormat().asPrefixOWLDocumentFormat());
                }
                manager.saveOntology(ontology, saved, out);
                System.out.println(ontology.getLogicalAxiomCount());
            } catch (Exception | LinkageError error) {
                System.out.println("error " + error.toString().replaceAll("\\s+", " ").replaceFirst(".*?Detailed logs: -+", ""));
            }
        }
    }
}
